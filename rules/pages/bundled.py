"""Other people's work that the site sends to a reader. Tests hold it to the packages themselves."""

import csv
from pathlib import Path
from typing import NamedTuple


class BundledWork(NamedTuple):
    """A row of `bundled.csv`."""

    name: str
    address: str
    job: str
    licences: tuple[str, ...]
    """By SPDX identifier."""
    npm: tuple[str, ...] = ()
    python: tuple[str, ...] = ()
    """With neither, it comes inside another work."""


def _read_groups() -> dict[str, list[BundledWork]]:
    _, *rows = csv.reader(Path(__file__).with_suffix(".csv").read_text("utf-8").splitlines())
    groups: dict[str, list[BundledWork]] = {}
    for group, name, address, job, *lists in rows:
        work = BundledWork(name, address, job, *(tuple(each.split()) for each in lists))
        groups.setdefault(group, []).append(work)
    return groups


GROUPS = _read_groups()

BROUGHT_ALONG = {
    "MIT": "backbone base64-js jquery lodash nouislider underscore",
    "ISC": "d3-color d3-format",
}
"""The npm packages that Jupyter Widgets brings into the site's script, by licence."""
