"""On the site, the comparison goes live first and works out its answer afterwards."""

import sys

import pytest

from rules import catalogue
from rules.widgets import bench, explorer
from rules.widgets.sliced_task import SlicedTask
from rules.widgets.still_answer import StillAnswer
from tests.support import ROOT, run


def test_it_goes_live_without_importing_any_system():
    code = (
        "import sys; from rules.widgets import bench, explorer; explorer.ON_THE_SITE = True; "
        "bench.comparison(); print(*sys.modules)"
    )
    loaded = run(sys.executable, "-c", code, cwd=ROOT).stdout.split()
    assert "rules.pages.comparison" in loaded
    assert [system for system in catalogue.SYSTEMS if f"rules.{system}" in loaded] == []


@pytest.mark.slow
def test_the_still_answer_stands_in_until_the_real_one_is_ready(monkeypatch):
    monkeypatch.setattr(explorer, "ON_THE_SITE", True)
    panel = bench.comparison()
    task = next(each for each in panel.children if isinstance(each, SlicedTask))
    holder = panel.children[panel.children.index(task) + 1]
    (still,) = holder.children
    assert isinstance(still, StillAnswer)
    still._handle_custom_msg({"headline": "As in the picture."}, [])
    assert (panel.headline, panel.figures()) == ("As in the picture.", [])

    task.advance()
    still._handle_custom_msg({"headline": "Too late."}, [])
    assert "as near to 80%" in panel.headline
    assert len(panel.figures()) == 6
    assert still not in holder.children
