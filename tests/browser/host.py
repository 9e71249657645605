"""A web host that a test can publish to, watch, and really stop."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from rules.publish import node
from rules.publish.offline import SERVICE_WORKER, write_service_worker
from tests.support import edit


class Files(SimpleHTTPRequestHandler):
    """It lets browsers cache for ten minutes, as GitHub Pages does."""

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # Too coarse for files that a test has just changed.
        self.server.asked.append(self.path)
        super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked = []

    def downloads(self):
        """The names asked for since last time, apart from the browser's looks for an update."""
        asked, self.asked = self.asked, []
        return sorted(path for path in asked if not path.endswith(SERVICE_WORKER))

    def handle_error(self, request, client_address):
        pass  # A page that closes drops its connections.


def start(server):
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def stop(server):
    server.shutdown()
    server.server_close()


def publish_again(site, folder, words):
    """Put an edition in `folder` whose changed style sheet adds these words to each title."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(site, folder)
    (old,) = folder.glob("_static/rulebook/book-*.css")
    styles = old.read_bytes() + f'h1::after {{ content: "{words}" }}'.encode()
    new = old.with_name(f"book-{node.digest(styles)}.css")
    new.write_bytes(styles)
    old.unlink()
    for page in (*folder.glob("book/*.html"), folder / "search.html"):
        edit(page, old.name, new.name)
    script = (folder / SERVICE_WORKER).read_bytes().partition(b"\n")[2]
    write_service_worker(folder, script)
    return new
