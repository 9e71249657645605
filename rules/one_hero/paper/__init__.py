"""The rules on one page."""

from rules.one_hero import Tables, saves
from rules.one_hero.paper.reference import sheet
from rules.one_hero.saves import PaperSave
from rules.widgets.printing.forms import TablesForm
from rules.widgets.printing.preview import Preview, reference_panel


def quick_reference() -> Preview[PaperSave]:
    return reference_panel(
        TablesForm(PaperSave, saves.RULINGS, saves.TABLES),
        saves.PAPER,
        lambda asked: sheet(asked.rulings, asked.tables),
        lambda asked: (
            [asked.rulings] if asked.tables == Tables() else [asked.rulings, "your own tables"]
        ),
    )
