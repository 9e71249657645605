"""The charts and phrases that several Dever panels share."""

from bisect import bisect
from collections.abc import Mapping
from math import ceil

from rules.core.words import Chance, average, listed, percent
from rules.dever.fight_odds import FightOdds
from rules.widgets.charts import Bars, Series, colours

ENDINGS = {
    "win": ("Win", colours.BLUE),
    "fled": ("Escape", colours.GREEN),
    "stalemate": ("Stalemate", colours.GREY),
    "both": ("Both die", colours.PURPLE),
    "lose": ("Lose", colours.VERMILION),
}
_ALWAYS_SHOWN = ("win", "both", "lose")
_LONGEST_SHOWN = 600
_MOST_BARS = 30
_TOO_THIN = 0.005
_COMPARED = (colours.BLUE, colours.ORANGE)


def endings_chart(plans: Mapping[str, FightOdds]) -> Bars:
    """How the fight ends, for one set of odds or for two side by side."""
    shown = [
        name
        for name in ENDINGS
        if name in _ALWAYS_SHOWN or any(odds.chance(name) for odds in plans.values())
    ]
    series = [
        Series(
            plan,
            [odds.chance(name) for name in shown],
            colour if len(plans) > 1 else [ENDINGS[name][1] for name in shown],
        )
        for (plan, odds), colour in zip(plans.items(), _COMPARED, strict=False)
    ]
    labels = [ENDINGS[name][0] for name in shown]
    return Bars(title="How it ends", x_title="Ending", labels=labels, series=series)


def rounds_chart(plans: Mapping[str, FightOdds], *, wide: bool = False) -> Bars:
    """How long the fight lasts, for one set of odds or for two side by side."""
    limit = min(_LONGEST_SHOWN, 30 + 3 * ceil(max(odds.mean_rounds for odds in plans.values())))
    lengths = {plan: odds.rounds(limit) for plan, odds in plans.items()}
    endless = [plan for plan, each in lengths.items() if each.pop(0, 0)]
    possible = [(number, p) for each in lengths.values() for number, p in each.items()] or [(1, 1)]
    # Thin ends go in the first and last bars, and a wide spread is gathered into steps.
    thin = _TOO_THIN * max(p for _, p in possible)
    likely = [number for number, p in possible if p >= thin]
    step = ceil((max(likely) + 1 - min(likely)) / _MOST_BARS)
    starts = range(min(likely), max(likely) + 1, step)
    labels = [str(start) for start in starts]
    if min(possible)[0] < starts[0]:
        labels[0] = f"≤{labels[0]}"
    if max(possible)[0] >= min(starts[-1] + step, limit + 1):
        labels[-1] += "+"

    def bars(each: Mapping[int, Chance]) -> list[Chance]:
        heights: list[Chance] = [0] * len(starts)
        for number, chance in each.items():
            heights[max(0, bisect(starts, number) - 1)] += chance
        return heights

    means = ["endless" if plan in endless else average(o.mean_rounds) for plan, o in plans.items()]
    return Bars(
        title=f"Length in rounds: {' and '.join(means)} on average",
        x_title="Rounds" if step == 1 else f"Rounds, in steps of {step}",
        labels=labels,
        series=[
            Series(plan, bars(each), colour)
            for (plan, each), colour in zip(lengths.items(), _COMPARED, strict=False)
        ],
        if_empty="The fight never ends.",
        wide=wide,
    )


def stamina_chart(odds: FightOdds, full: int) -> Bars:
    """What the hero has left after a win."""
    left = odds.stamina_left()
    amounts = range(1, full + 1)
    return Bars(
        title="What a win leaves you",
        if_empty="There is no way to win.",
        x_title="STAMINA left",
        labels=[str(amount) for amount in amounts],
        series=[Series("Win with this much", [left.get(n, 0) for n in amounts], colours.BLUE)],
    )


def winning(odds: FightOdds, feat: str = "win") -> str:
    """The answer to "how does it go?", in one sentence."""
    cost = odds.cost_of_win
    if cost is None:
        return f"You {feat} {percent(0)} of the time: {without_a_win(odds)}."
    price = f"about {round(cost)} STAMINA" if cost >= 1 else "less than 1 STAMINA"
    return (
        f"You {feat} {percent(odds.chance('win'))} of the time, "
        f"and a win costs {price if cost else 'you nothing'}."
    )


def without_a_win(odds: FightOdds) -> str:
    """What happens in a fight that cannot be won."""
    fates = {"lose": "you die", "both": "you both die", "stalemate": "it is a stalemate"}
    possible = {words: p for name, words in fates.items() if (p := odds.chance(name))}
    if len(possible) == 1:
        return listed(list(possible))
    return listed([f"{words} {percent(chance)}" for words, chance in possible.items()])
