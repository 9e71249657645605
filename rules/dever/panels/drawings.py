"""The drawings of the Dever chapter."""

from collections.abc import Iterator

from rules.core.words import MINUS, listed, number, signed
from rules.dever import Enemy, Hero, Rulings
from rules.dever.blows import BALANCE, OUTRIGHT_KILL, blow, blows
from rules.dever.combatants import correspondence
from rules.widgets.drawings import WIDTH, box, d6, drawing, flow, label
from rules.widgets.markup import Html
from rules.widgets.notes import Passage

_POINT_HEIGHT = 7
"""How tall a bar is for each point of damage."""


def a_round(hero: Hero, enemy: Enemy, die: int) -> Passage:
    """The steps of a round, with the sums for one roll."""
    lead = correspondence(hero, enemy)
    result = blow(die, lead, Rulings())
    total = number(result.total)
    return flow(
        "Every round",
        (
            "Roll a d6 and add your lead in SKILL",
            f"A roll of {die}, with {signed(lead)}, makes {total}",
        ),
        ("The enemy loses that total", f"It loses {result.dealt} STAMINA"),
        (
            f"You lose {BALANCE} minus that total",
            f"{BALANCE} {MINUS} {total}: you lose {result.taken} STAMINA",
        ),
        ("Both still alive? Roll again",),
        again=True,
    )


def damage_by_total() -> Passage:
    """What each side loses, from the total that kills the hero to the one that kills the enemy."""
    results = [
        blow(1, total - 1, Rulings()) for total in range(BALANCE - OUTRIGHT_KILL, OUTRIGHT_KILL + 1)
    ]
    left = 40
    step = (WIDTH - left) / len(results)
    above = 22 + OUTRIGHT_KILL * _POINT_HEIGHT
    below = above + 26

    def shapes() -> Iterator[Html]:
        yield label(0, 30, "The enemy loses", anchor="start", bold=True)
        yield label(0, above + 18, "Total", anchor="start", size=13, bold=True)
        yield label(WIDTH, below + above - 20, "You lose", anchor="end", bold=True)
        for place, each in enumerate(results):
            x = left + step * (place + 0.5)
            up, down = each.dealt * _POINT_HEIGHT, each.taken * _POINT_HEIGHT
            yield label(x, above + 18, number(each.total), size=13, bold=True)
            yield label(x, above - up - 5, _damage(each.dealt, kills=each.kills_enemy), size=13)
            yield label(x, below + down + 15, _damage(each.taken, kills=each.kills_hero), size=13)
            if up:
                yield box(x - 9, above - up, 18, up, shade=0.9 if each.kills_enemy else 0.25)
            if down:
                yield box(x - 9, below, 18, down, shade=0.9 if each.kills_hero else 0.25)

    words = " ".join(
        f"On {number(each.total)}, the enemy loses {each.dealt} and you lose {each.taken}."
        for each in results
    )
    caption = "Damage by total († kills outright)"
    return drawing(caption, words, below + above, *shapes())


def equal_skill() -> Passage:
    """The six faces of the die between equals, and what they add up to."""
    faces = blows(0, Rulings())
    rows = {
        "You deal": [face.dealt for face in faces],
        "You take": [face.taken for face in faces],
    }
    left, step, size = 70, 38, 32

    def shapes() -> Iterator[Html]:
        for place, face in enumerate(faces):
            yield d6(left + step * place, 1, face.die, size)
        yield label(WIDTH, 22, "In all", anchor="end")
        for row, (name, amounts) in enumerate(rows.items()):
            y = 56 + 24 * row
            yield label(0, y, name, anchor="start", bold=True)
            for place, amount in enumerate(amounts):
                yield label(left + step * place + size / 2, y, str(amount))
            yield label(WIDTH - 8, y, str(sum(amounts)), anchor="end", bold=True)

    words = " ".join(
        f"{name} {listed(amounts)}, which is {sum(amounts)} in all."
        for name, amounts in rows.items()
    )
    return drawing("The six rolls when SKILL is equal", words, 86, *shapes())


def _damage(amount: int, *, kills: bool) -> str:
    return f"{amount}†" if kills else str(amount)
