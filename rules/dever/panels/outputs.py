"""The charts and phrases that several Dever panels share."""

from collections.abc import Mapping

from rules.core.words import listed, percent
from rules.dever.fight_odds import FightOdds
from rules.widgets import fight_charts
from rules.widgets.charts import Bars, Series, colours

ENDINGS = {
    "win": ("Win", colours.BLUE),
    "fled": ("Escape", colours.GREEN),
    "stalemate": ("Stalemate", colours.GREY),
    "both": ("Both die", colours.PURPLE),
    "lose": ("Lose", colours.VERMILION),
}
_ALWAYS_SHOWN = ("win", "both", "lose")


def endings_chart(plans: Mapping[str, FightOdds]) -> Bars:
    return fight_charts.endings_chart(plans, ENDINGS, _ALWAYS_SHOWN)


def stamina_chart(odds: FightOdds, full: int) -> Bars:
    """What the hero has left after a win."""
    left = odds.stamina_left()
    amounts = range(1, full + 1)
    return Bars(
        title="Your STAMINA after a win",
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
