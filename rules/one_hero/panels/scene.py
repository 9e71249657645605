"""A fight drawn: the hero, and who stands in each range band."""

from rules.core.game import Game
from rules.one_hero.fight import Setup
from rules.one_hero.ranges import BANDS
from rules.one_hero.state import Fight
from rules.widgets.charts import colours
from rules.widgets.game_views import Health, fighter_card
from rules.widgets.markup import Html, tag


def scene(setup: Setup, game: Game[Fight]) -> Html:
    fight = game.state
    hero, field = setup.hero, fight.field
    scores = f"Strength {hero.strength}, Dexterity {hero.dexterity}, Soak {hero.soak}"
    standing = [place for place, foe in enumerate(field.foes) if foe.hp]
    bands = (
        tag(
            "li",
            tag("b", name.title()),
            tag("ul", (_foe(setup, fight, n) for n in standing if field.foes[n].band == band)),
        )
        for band, name in enumerate(BANDS)
    )
    fallen = len(field.foes) - len(standing)
    return tag(
        "div",
        fighter_card("hero", hero.name, scores, Health("HP", fight.hp, hero.hp), colours.BLUE),
        tag("ol", bands, class_="rb-bands", aria_label="Range bands"),
        tag("p", f"Enemies defeated: {fallen} of {len(field.foes)}", class_="rb-hint"),
        class_="rb-field-of-battle",
    )


def _foe(setup: Setup, fight: Fight, place: int) -> Html:
    enemy, foe, name = setup.enemies[place], fight.field.foes[place], setup.names[place]
    marks = [
        mark for mark, applies in (("leader", enemy.leader), ("in cover", foe.covered)) if applies
    ]
    if enemy.is_minion:
        card = tag("span", tag("b", name), f" ({', '.join(marks)})" if marks else "")
    else:
        scores = ", ".join([enemy.rank.title(), *marks, f"Soak {enemy.soak}"])
        card = fighter_card(
            str(place), name, scores, Health("HP", foe.hp, enemy.hp), colours.VERMILION
        )
    return tag("li", card, aria_current="true" if place == fight.field.turn.spotlight else None)
