"""The charts and phrases that several Dever panels share."""

from collections.abc import Mapping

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
_LONGEST_SHOWN = 60
_TOO_THIN = 0.001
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
    lengths = {plan: odds.rounds(_LONGEST_SHOWN) for plan, odds in plans.items()}
    possible = [(number, p) for each in lengths.values() for number, p in each.items()]
    # A long, thin tail goes in the last bar.
    last = max(number for number, chance in possible if chance >= _TOO_THIN)
    numbers = range(min(possible)[0], last + 1)
    has_tail = max(possible)[0] > last or last > _LONGEST_SHOWN

    def bar(each: Mapping[int, Chance], number: int) -> Chance:
        return sum(p for length, p in each.items() if min(length, last) == number)

    series = [
        Series(plan, [bar(each, number) for number in numbers], colour)
        for (plan, each), colour in zip(lengths.items(), _COMPARED, strict=False)
    ]
    means = " and ".join(average(odds.mean_rounds) for odds in plans.values())
    return Bars(
        title=f"Length: {means} rounds on average",
        x_title="Rounds",
        labels=[f"{number}+" if has_tail and number == last else str(number) for number in numbers],
        series=series,
        wide=wide,
    )


def stamina_chart(odds: FightOdds, full: int) -> Bars:
    """What the hero has left after a win."""
    left = odds.stamina_left()
    amounts = range(1, full + 1)
    return Bars(
        title="What a win leaves you" if left else "What a win leaves you: there is no way to win",
        x_title="STAMINA left",
        labels=[str(amount) for amount in amounts],
        series=[Series("Win with this much", [left.get(n, 0) for n in amounts], colours.BLUE)],
    )


def winning(odds: FightOdds, feat: str = "win") -> str:
    """The answer to "how does it go?", in one sentence."""
    cost = odds.cost_of_win
    if cost is None:
        fates = {"lose": "you lose", "both": "both die", "stalemate": "it is a stalemate"}
        ways = [
            f"{words} {percent(p)}" for name, words in fates.items() if (p := odds.chance(name))
        ]
        return f"You cannot {feat}: {listed(ways)} of the time."
    price = f"about {round(cost)} STAMINA" if cost >= 1 else "less than 1 STAMINA"
    return (
        f"You {feat} {percent(odds.chance('win'))} of the time, "
        f"and a win costs {price if cost else 'you nothing'}."
    )
