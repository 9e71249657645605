"""The luck test in icepool, written from the post and the rulings. It shares no code."""

from icepool import Die, Reroll, d, d6, d100
from icepool import map as advance

TWO_D6 = d6 + d6


def trial(table, scene, test, *, ten=False, sides=6, score=9):
    """Chances by (verdict, entry's number). The number is 0 when nothing happens."""
    size = 10 if ten else 100

    def fits(verdict, number):
        if not ten and test in {"halves", "odd_even"} and _one_roll(test, number)[0] != verdict:
            return False
        return _fits(table[number - 1], scene, lucky=verdict == "lucky")

    def consult(verdict, number):
        if verdict == "nothing" or (number and fits(verdict, number)):
            return verdict, number
        return d(size).map(lambda again: (verdict, again) if fits(verdict, again) else Reroll)

    return _chances(_first_roll(test, ten, sides, score).map(consult, star=True))


def run(score, fights, *, recovers):
    """The chance of passing the last test of a run, and the chances of the LUCK that it leaves."""

    def tested(luck, rolled):
        return luck + 1 if recovers and rolled > luck else max(luck - 1, 0)

    before = Die([score])
    for _ in range(fights - 1):
        before = advance(tested, before, TWO_D6)
    return (before >= TWO_D6).probability(True), _chances(advance(tested, before, TWO_D6))


def _first_roll(test, ten, sides, score):
    if test == "any_die":
        low, high = ["unlucky"] * (sides // 2), ["lucky"] * (sides // 2)
        verdicts = Die(low + [Reroll] * (sides % 2) + high)
    elif test == "thirds":
        verdicts = Die(["unlucky", "unlucky", "nothing", "nothing", "lucky", "lucky"])
    elif test == "extremes":
        verdicts = Die(["unlucky", "nothing", "nothing", "nothing", "nothing", "lucky"])
    elif test in {"halves", "odd_even"}:
        return d100.map(lambda rolled: _one_roll(test, rolled, ten=ten))
    else:
        verdicts = TWO_D6.map(lambda rolled: "lucky" if rolled <= score else "unlucky")
    return verdicts.map(lambda verdict: (verdict, 0))


def _one_roll(test, rolled, *, ten=False):
    *_, tens, units = f"{rolled:02}"
    unlucky = rolled <= 50 if test == "halves" else (tens if ten else units) in "13579"
    return "unlucky" if unlucky else "lucky", (int(units) or 10) if ten else rolled


def _fits(entry, scene, *, lucky):
    has = {"outdoors", "indoors", "light", "dark"}
    has -= {True: {"outdoors"}, False: {"indoors"}, None: set()}[scene.indoors]
    has -= {True: {"light"}, False: {"dark"}, None: set()}[scene.dark]
    mishap = entry.effect.who == "unlucky"
    if (mishap and lucky) or (not mishap and not lucky):
        kind, unarmed, unarmoured = scene.foe_kind, scene.foe_unarmed, scene.foe_unarmoured
    else:
        kind, unarmed, unarmoured = "person", scene.unarmed, scene.unarmoured
    has |= {
        "person": {"person", "living", "weapon", "armour"},
        "beast": {"living"},
        "thing": {"weapon", "armour"},
    }[kind]
    if unarmed:
        has.discard("weapon")
    if unarmoured:
        has.discard("armour")
    return has.issuperset(entry.needs)


def _chances(die):
    return {key: p for key, p in zip(die.outcomes(), die.probabilities(), strict=True) if p}
