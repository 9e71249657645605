"""The rules on one page."""

from rules.luck import saves
from rules.luck.paper.reference import sheet
from rules.luck.saves import PaperSave
from rules.widgets.printing.forms import TablesForm
from rules.widgets.printing.preview import Preview, reference_panel


def quick_reference() -> Preview[PaperSave]:
    return reference_panel(
        TablesForm(PaperSave, saves.RULINGS, saves.ENTRIES),
        saves.PAPER,
        lambda asked: sheet(asked.rulings, asked.own.table),
        lambda asked: [asked.rulings, "your own entries"] if asked.own.entries else [asked.rulings],
    )
