"""The rules on one page."""

from rules.brawl import Rulings, saves
from rules.brawl.chapter import CHAPTER
from rules.brawl.fight import HITS_ON
from rules.core.rulings import Origin
from rules.widgets.markup import Html
from rules.widgets.printing.forms import RulingsForm
from rules.widgets.printing.layout import line, part, reference, ruled, says
from rules.widgets.printing.preview import Preview, reference_panel


def quick_reference() -> Preview[Rulings]:
    return reference_panel(RulingsForm(saves.RULINGS), saves.PAPER, _sheet)


def _sheet(rulings: Rulings) -> Html:
    punch = f"Roll a d6. On {HITS_ON} or more the foe takes a bruise; otherwise you do."
    a_round = part("A round", line(says(punch, Origin.SOURCE), ruled(rulings, "haymakers")))
    return reference(CHAPTER.id, CHAPTER.title, rulings, a_round, credit="Made up as an example.")
