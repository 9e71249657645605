"""The Dever Deviation on one page."""

from rules.core.dice import notation
from rules.core.rulings import Origin
from rules.core.words import percent, signed
from rules.dever import Rulings
from rules.dever.blows import OUTRIGHT_KILL, SIDES, Blow, blows
from rules.dever.luck import LUCK_DICE, lucky_chance
from rules.widgets.markup import Html
from rules.widgets.printing.layout import columns, grid, line, part, reference, ruled, says, steps
from rules.widgets.table import Table

_CORRESPONDENCES = range(7, -8, -1)
_DEADLY = "†"
_CREDIT = (
    "The Dever Deviation is by Sean F. Smith of Chitin Press, with maths by Brian Ashford, "
    "under CC BY-SA 4.0: sean-f-smith.medium.com."
)


def sheet(rulings: Rulings) -> Html:
    body = columns(_round(rulings), _luck(rulings), _damage(rulings), _harder_fights(rulings))
    return reference("dever", "The Dever Deviation", rulings, body, credit=_CREDIT)


def _round(rulings: Rulings) -> Html:
    return part(
        "A round",
        steps(
            says("*The correspondence* is your SKILL minus the enemy's.", Origin.SOURCE),
            [
                says(f"*Roll a d{SIDES} and add it*, for the total.", Origin.SOURCE),
                ruled(rulings, "floor_total"),
            ],
            [
                says("*The enemy loses the total* in STAMINA.", Origin.SOURCE),
                ruled(rulings, "result", bold=["You lose"]),
                says("Damage below zero is no damage.", Origin.SOURCE),
            ],
            says(
                f"*A blow of {OUTRIGHT_KILL} or more kills outright.* If the victim is you, you "
                "may test your LUCK to survive.",
                Origin.SOURCE,
            ),
        ),
        line(
            "Roll again until somebody is dead. ",
            ruled(rulings, "death"),
            ruled(rulings, "enemy_falls_first"),
        ),
    )


def _luck(rulings: Rulings) -> Html:
    scores = range(sum(die.sides for die in LUCK_DICE), len(LUCK_DICE) - 1, -1)
    chances = [[str(luck), percent(lucky_chance(luck))] for luck in scores]
    return part(
        "Testing LUCK",
        line(ruled(rulings, "test_luck")),
        line(ruled(rulings, "luck_leaves_one", lead="What LUCK saves you from")),
        grid(Table(f"Your chance on {notation(LUCK_DICE)}", ["LUCK", "Lucky"], chances)),
    )


def _damage(rulings: Rulings) -> Html:
    faces = [str(face) for face in range(1, SIDES + 1)]
    rows = [[signed(gap), *map(_cell, blows(gap, rulings))] for gap in _CORRESPONDENCES]
    return part(
        "You deal / you take",
        line(
            "Find your correspondence down the side, and the die along the top. ",
            says(f"{_DEADLY} kills outright.", Origin.SOURCE),
        ),
        grid(Table("Damage by correspondence and die", ["Die", *faces], rows)),
    )


def _cell(blow: Blow) -> str:
    dealt = f"{blow.dealt}{_DEADLY if blow.kills_enemy else ''}"
    taken = f"{blow.taken}{_DEADLY if blow.kills_hero else ''}"
    return f"{dealt}/{taken}"


def _harder_fights(rulings: Rulings) -> Html:
    leads = {"fleeing": "Fleeing", "immune": "Immunity", "several_enemies": "Several enemies"}
    return part(
        "Running, and harder fights",
        (line(ruled(rulings, each, lead=lead)) for each, lead in leads.items()),
    )
