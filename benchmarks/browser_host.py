"""A host like GitHub Pages: it compresses and allows caching. It also counts what it sends."""

import gzip
import hashlib
import mimetypes
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_COMPRESSED_ALREADY = {".pack", ".png", ".woff2", ".zip"}


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.bodies = {
            path: content if _is_compressed(path) else gzip.compress(content, 6)
            for path, content in files.items()
        }
        self.tags = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
        self.sent: list[str] = []

    def bytes_sent(self) -> int:
        """The size of the bodies sent since the last time of asking."""
        sent, self.sent = self.sent, []
        return sum(len(self.bodies[path]) for path in sent)


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0].removeprefix("/")
        if path not in self.server.bodies:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        tag = f'"{self.server.tags[path]}"'
        if self.headers["If-None-Match"] == tag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return
        self.server.sent.append(path)
        kind = _TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(self.server.bodies[path])))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if not _is_compressed(path):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(self.server.bodies[path])

    def log_message(self, *_args: object, **_kwargs: object) -> None:
        pass


def _is_compressed(path: str) -> bool:
    return PurePosixPath(path).suffix in _COMPRESSED_ALREADY


@contextmanager
def hosting(files: Mapping[str, bytes]) -> Iterator[Host]:
    with Host(files) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
