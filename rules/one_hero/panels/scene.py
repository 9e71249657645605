"""A fight drawn: the hero, and who stands in each range band."""

from collections.abc import Iterable, Iterator

from rules.core.game import Game
from rules.one_hero.autoplay import spotlight
from rules.one_hero.campaign import HERO
from rules.one_hero.fight import Setup
from rules.one_hero.ranges import BANDS
from rules.one_hero.samples import ACTION_TRAITS, TRAITS
from rules.one_hero.state import Fight
from rules.one_hero.traits import ActionTrait, Trait
from rules.widgets.charts import colours
from rules.widgets.game_views import Health, fighter_card
from rules.widgets.markup import Content, Html, join, tag

_ORIGINS: dict[Trait | ActionTrait, str] = {
    **dict.fromkeys(TRAITS, "source, with house details"),
    **dict.fromkeys(ACTION_TRAITS, "house"),
}


def scene(setup: Setup, game: Game[Fight]) -> Html:
    fight, current = game.state, spotlight(game)
    foes = fight.field.foes
    standing = [] if game.ending == "rout" else [n for n in setup.order if foes[n].hp]

    def card(place: int) -> Html:
        mark = "true" if place == current else None
        return tag("li", _foe(setup, fight, place), aria_current=mark)

    bands = [
        tag("li", tag("b", name.title()), tag("ul", map(card, here)))
        for band, name in enumerate(BANDS)
        if (here := [place for place in standing if foes[place].band == band])
    ]
    fallen = sum(not foes[place].hp for place in setup.group)
    tally = f"Enemies defeated: {fallen} of {len(setup.group)}"
    return tag(
        "div",
        _hero(setup, fight),
        tag("ol", bands, class_="rb-bands", aria_label="Range bands") if bands else None,
        tag("p", tally, class_="rb-hint") if fallen else None,
        class_="rb-field-of-battle",
    )


def _hero(setup: Setup, fight: Fight) -> Html:
    hero = setup.hero
    marks: list[Content] = [
        f"Strength {hero.strength}, Dexterity {hero.dexterity}, Soak {hero.soak}"
    ]
    if hero.trait:
        used = " (used)" if "trait" in fight.field.spent else ""
        marks.append([_trait(hero.trait, hero.trait.rule), used])
    return fighter_card(
        HERO, hero.name, _listed(marks), Health("HP", fight.hp, hero.hp), colours.BLUE
    )


def _foe(setup: Setup, fight: Fight, place: int) -> Html:
    enemy, name, marks = (
        setup.enemies[place],
        setup.names[place],
        _listed(_marks(setup, fight, place)),
    )
    if not enemy.is_minion:
        health = Health("HP", fight.enemy_hp[place], enemy.hp)
        return fighter_card(str(place), name, marks, health, colours.VERMILION)
    named = tag("b", name, class_="rb-name")
    return tag("div", named, tag("small", marks), class_="rb-fighter", data_fighter=place)


def _marks(setup: Setup, fight: Fight, place: int) -> Iterator[Content]:
    enemy = setup.enemies[place]
    yield enemy.rank.title()
    if enemy.leader:
        yield "leader"
    if fight.field.foes[place].covered:
        yield "in cover from Fray"
    if enemy.soak:
        yield f"Soak {enemy.soak}"
    for trait in enemy.traits:
        yield _trait(trait, trait.rule_with(setup.tables))


def _trait(trait: Trait | ActionTrait, rule: str) -> Html:
    return tag("span", trait.name, data_rule=rule, data_origin=_ORIGINS.get(trait))


def _listed(marks: Iterable[Content]) -> Html:
    return join([", " if place else None, mark] for place, mark in enumerate(marks))
