"""A record as one short word: <version>.<deflated JSON, in URL-safe base64>.

Links carry one, and a journal keeps each finished fight as one until it is wanted.
"""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from rules.core.errors import RulesError
from rules.storage.document import VERSION, check_size, check_version, parsed
from rules.storage.limits import MAX_FILE_BYTES

_PACKED = re.compile(r"(?P<version>[0-9]{1,9})\.(?P<data>[\w-]*)", re.ASCII)


class CutOffError(RulesError):
    def __init__(self) -> None:
        super().__init__("It is cut off before its end.")


class ChangedError(RulesError):
    def __init__(self) -> None:
        super().__init__("Part of it has been changed or lost.")


def pack(json: bytes) -> str:
    return f"{VERSION}.{urlsafe_b64encode(zlib.compress(json, 9)).decode().rstrip('=')}"


def unpack(packed: str) -> object:
    """The data. Whatever follows its end is passed over."""
    if not (parts := _PACKED.match(packed)):
        raise CutOffError
    check_version(int(parts["version"]))
    data, inflater = parts["data"], zlib.decompressobj()
    try:
        # One letter on its own is less than a byte, and so no loss.
        deflated = urlsafe_b64decode((data[:-1] if len(data) % 4 == 1 else data) + "==")
        json = inflater.decompress(deflated, MAX_FILE_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise ChangedError from None
    check_size(len(json))
    if not inflater.eof:
        raise CutOffError
    return parsed(json.decode(errors="replace"))
