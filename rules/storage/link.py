"""A panel's set-up as the end of an address: #share=<slot>.<version>.<data>.

The data is deflated JSON in URL-safe base64. A fragment is never sent to the server.
"""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from rules.core.errors import RulesError
from rules.storage.codec import encode
from rules.storage.document import VERSION, check_size, check_version, parsed, written
from rules.storage.limits import MAX_FILE_BYTES, MAX_LINK_LETTERS
from rules.storage.slot import Slot, V

_END = "z"
"""Chat programs drop a last dash or underscore, as punctuation."""
_BODY = re.compile(r"(?P<version>[0-9]{1,9})\.(?P<data>[\w-]*)", re.ASCII)
_CUT_OFF = "It is cut off before its end. Ask for it again, and copy all of it."


def prefix(slot: Slot[V]) -> str:
    return f"#share={slot.name}."


def write_link(slot: Slot[V], value: V) -> str:
    text = written(encode(value)).encode(errors="replace")
    data = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    link = f"{prefix(slot)}{VERSION}.{data}{_END}"
    if len(link) > MAX_LINK_LETTERS or len(text) > MAX_FILE_BYTES:
        raise RulesError(
            f"This is too much for a link, which holds {MAX_LINK_LETTERS:,} characters. "
            "Send it in a file, from “Saves, links and offline”."
        )
    return link


def read_link(slot: Slot[V], link: str) -> V:
    """Whatever a message put after the link, such as a full stop, is passed over."""
    if len(link) > MAX_LINK_LETTERS:
        raise RulesError(f"It is longer than {MAX_LINK_LETTERS:,} characters, which is the limit.")
    unwrapped = "".join(unquote(link).split())
    if not (body := _BODY.match(unwrapped.removeprefix(prefix(slot)))):
        raise RulesError(_CUT_OFF)
    check_version(int(body["version"]))
    return slot.value(parsed(_inflated(body["data"])))


def _inflated(data: str) -> str:
    inflater = zlib.decompressobj()
    try:
        # One letter on its own is less than a byte, and so no loss.
        packed = urlsafe_b64decode((data[:-1] if len(data) % 4 == 1 else data) + "==")
        text = inflater.decompress(packed, MAX_FILE_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise RulesError("Part of it has been changed or lost. Ask for it again.") from None
    check_size(len(text))
    if not inflater.eof:
        raise RulesError(_CUT_OFF)
    return text.decode(errors="replace")
