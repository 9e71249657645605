"""What the brawl's author says of it, put to the test."""

from rules.brawl import Rulings, odds
from rules.brawl.chapter import CHAPTER
from rules.core.words import percent
from rules.studies.claims import Checklist
from rules.studies.evidence import Case, Evidence

CLAIMS = Checklist(CHAPTER, unchecked=())


@CLAIMS.add(
    "An even brawl is a coin toss",
    says="Equal brawlers have equal chances.",
    test="With equal grit, the hero must win as often as the foe.",
    section="the-rules",
)
def coin_toss(rulings: Rulings) -> Evidence:
    even = odds(rulings=rulings)
    win, lose = even.chance("win"), even.chance("lose")
    return Evidence(
        f"The hero wins {percent(win)} of the time.",
        ["Hero wins", "Foe wins"],
        [Case([percent(win), percent(lose)], win == lose)],
    )
