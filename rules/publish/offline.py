"""The service worker, which lists every file of one edition of the site with its hash."""

import json
from pathlib import Path

from rules.publish import node

SERVICE_WORKER = "service-worker.js"


def write_service_worker(site: Path, script: bytes) -> None:
    """Call this last. A browser looks for a new edition by comparing this one file."""
    everything = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    paths = [path for path in everything if "/." not in f"/{path}" and path != SERVICE_WORKER]
    files = {path: node.digest((site / path).read_bytes()) for path in sorted(paths, key=_urgency)}
    edition = {"version": node.digest(json.dumps(files).encode(), script), "files": files}
    (site / SERVICE_WORKER).write_bytes(
        f"self.edition = {json.dumps(edition)};\n".encode() + script
    )


def _urgency(path: str) -> tuple[bool, bool, str]:
    """First what a chapter needs to start, since the reader may be opening one meanwhile."""
    return "/spare-" in path, not path.startswith("_static/"), path
