"""One Hero Engine's combat on one page."""

from collections.abc import Iterable, Sequence

from rules.core.rulings import Origin
from rules.core.words import signed
from rules.one_hero import Hero, Rulings, Tables
from rules.one_hero.fray import FELLS_ON
from rules.one_hero.panels.tables import summary
from rules.one_hero.ranges import BANDS
from rules.one_hero.samples import ACTION_TRAITS, ENEMIES
from rules.one_hero.tables import (
    DIFFICULTIES,
    EACH_STEP_PAST_THE_TABLE,
    ORIGINS,
    RANKS,
    RESOLVES,
    STEPS,
)
from rules.one_hero.turns import ACTIONS
from rules.widgets.markup import Html, join
from rules.widgets.printing.layout import (
    bolded,
    columns,
    grid,
    line,
    own,
    part,
    points,
    reference,
    ruled,
    says,
)
from rules.widgets.table import Table

SOURCE, INFERRED, HOUSE = Origin.SOURCE, Origin.INFERRED, Origin.HOUSE

_BOOKS = Tables()
_CREDIT = (
    "The rules are from One Hero Engine v0.20: vicknesh.info. Our copy has lost its tables, so "
    "these are rebuilt or made up, as marked."
)


def sheet(rulings: Rulings, tables: Tables = _BOOKS) -> Html:
    body = columns(
        _tests(rulings, tables),
        _opening(rulings),
        _actions(rulings, tables),
        _attack(rulings, tables),
        _fray(rulings),
        _defence(rulings, tables),
        _morale(rulings, tables),
        _ending(rulings),
        _enemies(tables),
    )
    return reference("one-hero", "One Hero Engine: combat", rulings, body, credit=_CREDIT)


def _lost(tables: Tables, field: str, text: str) -> Html:
    """A number that our copy lacks: the book's stand-in, or the reader's own."""
    if getattr(tables, field) == getattr(_BOOKS, field):
        return says(text, ORIGINS.get(field, HOUSE))
    return own([bolded(text), " "], "yours")


def _lost_table(
    tables: Tables, field: str, title: str, headings: Sequence[object], cells: Iterable[str]
) -> Html:
    names = [str(each).title() for each in headings]
    return join(line(_lost(tables, field, f"*{title}*")), grid(Table(title, names, [list(cells)])))


def _tests(rulings: Rulings, tables: Tables) -> Html:
    return part(
        "Tests",
        line(ruled(rulings, "tests", bold=["Roll a d20", "or less"])),
        line(ruled(rulings, "advantage", lead="Advantage")),
        _lost_table(
            tables, "difficulty", "Difficulty", DIFFICULTIES, map(signed, tables.difficulty)
        ),
    )


def _opening(rulings: Rulings) -> Html:
    bands = ", ".join(band.title() for band in BANDS)
    return part(
        "Range and surprise",
        line(
            says(f"The bands are *{bands}*.", SOURCE),
            ruled(rulings, "range"),
        ),
        line(
            says("You go first unless surprised. If in doubt, test Dexterity.", SOURCE),
            ruled(rulings, "surprised", lead="Surprised"),
        ),
    )


def _actions(rulings: Rulings, tables: Tables) -> Html:
    traits = " ".join(f"*{trait.name}:* {trait.rule}" for trait in ACTION_TRAITS)
    return part(
        f"Your turn: {ACTIONS}actions, any mix",
        points(
            says("*Move* one band, *Attack*, or *Interact* with something.", SOURCE),
            ruled(rulings, "cast", lead="Cast"),
            _lost(tables, "recovery", f"*Recover* {tables.recovery} HP, once a fight."),
            ruled(rulings, "foes_listen", bold=["Morale"]),
            ruled(rulings, "other_actions", lead="Try something else"),
            says(f"Use a Trait. {traits}", HOUSE),
        ),
    )


def _attack(rulings: Rulings, tables: Tables) -> Html:
    dice = (each.removeprefix("1") if each.startswith("1d") else each for each in tables.steps)
    return part(
        "Attacking",
        line(
            says(
                "Test Strength (heavy blow), Dexterity (precise blow or shot) or your casting "
                "Attribute, adding the target's Guard.",
                SOURCE,
            )
        ),
        _lost_table(tables, "guard", "Guard", RANKS, map(signed, tables.guard)),
        _lost_table(tables, "steps", "Damage, by Step", STEPS, dice),
        line(
            says(
                f"A standard weapon is Step {Hero.weapon_step}, and each Step past {STEPS[-1]} "
                f"adds {EACH_STEP_PAST_THE_TABLE}. Any damage defeats a Minion.",
                SOURCE,
            ),
            ruled(rulings, "hits_always_hurt", bold=["Soak"]),
        ),
    )


def _fray(rulings: Rulings) -> Html:
    return part(
        "Fray",
        line(
            says(
                "Once a turn, after an offensive action, roll your Fray Die for free. "
                f"*On {FELLS_ON} or more, one Minion falls.*",
                SOURCE,
            ),
            ruled(rulings, "fray_needs_a_hit"),
            says(
                "It must be another Minion, in reach, open to the attack and not protected.",
                SOURCE,
            ),
        ),
    )


def _defence(rulings: Rulings, tables: Tables) -> Html:
    return part(
        "Their turn",
        line(
            ruled(rulings, "enemy_turn"),
            says(
                "*Test Defence*, adding its Threat. If you fail, take its damage, less your Soak.",
                SOURCE,
            ),
            ruled(rulings, "defence"),
            ruled(rulings, "extra_damage_after_soak"),
        ),
        _lost_table(tables, "threat", "Threat", RANKS, map(signed, tables.threat)),
    )


def _morale(rulings: Rulings, tables: Tables) -> Html:
    return part(
        "Morale",
        line(
            says(
                "Test when *half are defeated*, *their leader falls*, or *their objective becomes "
                "impossible*. Any of these gives you Advantage, and Fanatical foes give you "
                "Disadvantage. Pass, and they run or give in.",
                SOURCE,
            ),
            ruled(rulings, "morale_timing"),
            ruled(rulings, "morale_triggers"),
        ),
        line(
            ruled(rulings, "morale_target", bold=["Roll under"]),
            ruled(rulings, "group_resolve"),
        ),
        _lost_table(tables, "resolve", "Resolve", RESOLVES, map(str, tables.resolve)),
    )


def _ending(rulings: Rulings) -> Html:
    return part(
        "The end",
        line(
            says("Anybody with no HP left is defeated.", INFERRED),
            says(
                "The fight ends when a side is defeated, escapes or surrenders, or your objective "
                "is settled.",
                SOURCE,
            ),
            ruled(rulings, "distant"),
        ),
    )


def _enemies(tables: Tables) -> Html:
    blocks = (
        line(
            says(f"*{enemy.name}*, {enemy.rank.title()}: {summary(enemy, tables)}.", SOURCE),
            (says(trait.rule_with(tables), HOUSE) for trait in enemy.traits),
        )
        for enemy in ENEMIES
    )
    return part("The author's enemies", blocks)
