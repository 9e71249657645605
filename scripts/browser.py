"""Find a Chromium for the tests. Run as a script, this installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def system_browser() -> str | None:
    """The browser that CHROMIUM names, or one on the PATH. With neither, Playwright's is used."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def install() -> None:
    if system_browser():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    # Debian's package needs only the package mirror. Ubuntu's is a snap, which often cannot run.
    if _is_root_on_debian():
        commands = [
            ["apt-get", "update"],
            [
                "apt-get",
                "install",
                "--yes",
                "--no-install-recommends",
                "chromium",
                "fonts-dejavu-core",
            ],
        ]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    for command in commands:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, env=quiet, check=False).returncode:
            sys.exit(
                "Could not install Chromium. Install it yourself, or set CHROMIUM to its path."
            )


def _is_root_on_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


if __name__ == "__main__":
    install()
