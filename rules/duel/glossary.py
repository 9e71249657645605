"""The terms of the advantage duel."""

from rules.core.words import signed
from rules.duel import fudge_odds, vs6_odds
from rules.duel.blows import FACES, LOWEST_HIT, MAX_ADVANTAGE, WIDE_GAP
from rules.duel.chapter import CHAPTER
from rules.duel.fight import USUAL_WOUNDS
from rules.duel.tactics import HIGH_TOTAL
from rules.studies.glossary import TermMaker

_define = TermMaker(CHAPTER)
_TELLING, _VS6 = "telling-the-story", "vs6-and-fudge-dice"
_VS6_RESULTS, _FUDGE_RESULTS = vs6_odds(), fudge_odds()

DEFINITIONS = (
    _define(
        "Advantage",
        "a-round",
        inferred="An edge for the next round, which the higher die gains.",
        source=f"It is {signed(MAX_ADVANTAGE)} if that die is higher by {WIDE_GAP} or more.",
        house="Each point buys a reroll of either die.",
    ),
    _define(
        "Attacker",
        "the-rules",
        inferred="One side of a duel. The defender is the other, and the rules treat them alike.",
    ),
    _define(
        "Best play",
        "explore-the-odds",
        house="Spending Advantage so as to get the highest score that you can.",
    ),
    _define(
        "Block",
        _TELLING,
        house="A round with no wound, in which the dice are equal or a hit was parried.",
    ),
    _define(
        "Certainty",
        "two-optional-rules",
        source=f"An optional use of {signed(MAX_ADVANTAGE)} Advantage: your miss becomes a hit, or "
        "their hit a miss.",
        house="The book calls those a sure hit and a parry.",
    ),
    _define("Feint", _TELLING, house="A round with no wound, in which a side gains Advantage."),
    _define(
        "Fudge dice",
        _VS6,
        imported="Dice marked minus, blank and plus. A roll of them gives from "
        f"{signed(min(_FUDGE_RESULTS))} to {signed(max(_FUDGE_RESULTS))}.",
    ),
    _define(
        "Hit",
        "a-round",
        source=f"A roll of {LOWEST_HIT} or more on your d{len(FACES)}. It wounds the other side.",
    ),
    _define(
        "Rule of thumb",
        "a-rule-of-thumb",
        house="A simple way to spend Advantage: reroll your miss or their hit. If you have "
        f"both, reroll theirs if the dice add up to {HIGH_TOTAL} or more.",
    ),
    _define("Sacrifice", _TELLING, source="Taking a wound, but still gaining Advantage."),
    _define(
        "Score",
        "what-the-odds-teach",
        house="A side's chance to win, plus half the chance that both fall.",
    ),
    _define(
        "VS6",
        _VS6,
        source="The author's older system: roll a plus die and a minus die. It gives from "
        f"{signed(min(_VS6_RESULTS))} to {signed(max(_VS6_RESULTS))}.",
    ),
    _define(
        "Wound",
        "a-round",
        source="What a hit gives the other side.",
        house=f"You fall when you have taken {USUAL_WOUNDS}, unless you agree on another number.",
    ),
)
