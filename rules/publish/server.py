"""A file server for looking at the site on this machine."""

import errno
import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from rules.publish.errors import PublishError

LOOPBACK = "127.0.0.1"


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        # Browsers insist on these, and some systems' own tables get them wrong.
        types = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # So that a reload shows a rebuild.
        super().end_headers()

    def log_message(self, *_args: object, **_kwargs: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    """It takes its port at once, so that a busy one is reported before a long build."""

    allow_reuse_address = os.name != "nt"  # On Windows this would share a busy port.
    request_queue_size = 64

    def __init__(self, site: Path, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), partial(_Files, directory=str(site.resolve())))
        except OSError as error:
            why = "is already in use" if error.errno == errno.EADDRINUSE else "is not allowed"
            raise PublishError(
                f"Port {port} {why}. Pick another with --port, or PORT= after make."
            ) from None

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:  # noqa: ANN401
        if not isinstance(sys.exception(), ConnectionError):  # A reader leaving a page is no fault.
            super().handle_error(request, client_address)
