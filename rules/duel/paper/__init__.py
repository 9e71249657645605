"""The rules on one page."""

from rules.duel import Rulings, saves
from rules.duel.paper.reference import sheet
from rules.widgets.printing.forms import RulingsForm
from rules.widgets.printing.preview import Preview, reference_panel


def quick_reference() -> Preview[Rulings]:
    return reference_panel(RulingsForm(saves.RULINGS), saves.PAPER, sheet)
