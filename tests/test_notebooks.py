"""nbval runs the notebooks themselves. These tests check that it would notice a broken rule."""

import pytest

from tests.support import BIN, edit, run


@pytest.mark.parametrize(
    ("file", "rule", "broken"),
    [
        ("dever/blows.py", "OUTRIGHT_KILL = 8", "OUTRIGHT_KILL = 9"),
        ("dever/luck.py", "max(0, luck - 1)", "max(0, luck - 2)"),
        ("everhammer/reading.py", "GREAT_SUCCESS = 3", "GREAT_SUCCESS = 4"),
        ("luck/ways.py", "max(0, self.score - 1)", "max(0, self.score - 2)"),
        ("one_hero/fray.py", "FELLS_ON = 4", "FELLS_ON = 5"),
        ("duel/blows.py", "gap = dice[0] - dice[1]", "gap = dice[1] - dice[0]"),
    ],
)
def test_breaking_a_rule_fails_a_notebook(checkout, file, rule, broken):
    edit(checkout / "rules" / file, rule, broken)
    chapter = file.split("/")[0].replace("_", "-")
    pages = f"book/{chapter}.ipynb", f"book/{chapter}-odds.ipynb"
    done = run(BIN / "pytest", "-x", *pages, cwd=checkout, PYTHONPATH=checkout)
    assert done.returncode == 1
    assert "Cell outputs differ" in done.stdout
