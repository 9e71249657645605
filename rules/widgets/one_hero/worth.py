"""What Fray and Soak are worth, as far as it has been worked out."""

from collections.abc import Mapping

from rules.core.words import points
from rules.one_hero import Hero
from rules.one_hero.fight import SUCCESSES
from rules.one_hero.fight_odds import FightOdds
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_TO_COME = "…"


def worth_html(
    hero: Hero, odds: FightOdds, by_soak: Mapping[int, FightOdds | None], no_fray: FightOdds | None
) -> Html:
    fray = [["No Fray", _success(no_fray), ""]]
    if hero.fray_die:
        fray.append([f"Fray d{hero.fray_die} (yours)", _success(odds), _gain(odds, no_fray)])
    soak = [
        [
            f"Soak {amount}{' (yours)' if amount == hero.soak else ''}",
            _success(each),
            _gain(each, by_soak[amount - 1]) if amount - 1 in by_soak else "",
        ]
        for amount, each in by_soak.items()
    ]
    title = "What Fray and each point of Soak are worth"
    table = Table(title, ["With", "Win or rout", "Points gained"], [*fray, *soak])
    return tag("div", table.html(), class_="rb-worth")


def _success(odds: FightOdds | None) -> str:
    return odds.in_words(*SUCCESSES) if odds else _TO_COME


def _gain(more: FightOdds | None, less: FightOdds | None) -> str:
    if not (more and less):
        return _TO_COME
    gain = points(more.lead_over(less))
    return f"about {gain}" if more.simulated or less.simulated else gain
