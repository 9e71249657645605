"""The tables and stat blocks that the chapter prints."""

from collections.abc import Sequence

from rules.core.errors import one_of
from rules.core.words import percent, signed
from rules.one_hero import ActionTrait, Enemy, Tables, Trait
from rules.one_hero.chances import by_rank
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.samples import ACTION_TRAITS, ENEMIES, TRAITS
from rules.one_hero.tables import DIFFICULTIES, ORIGINS, RANKS, RESOLVES, STEPS
from rules.widgets.links import to_section
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage, origin_mark
from rules.widgets.table import Table


def lost_table(name: str) -> Passage:
    """The book's stand-in for one of the post's lost tables, with its origin.

    Args:
        name: "guard", "threat", "resolve", "difficulty" or "steps".
    """
    tables = Tables()
    title, heading, row, columns, cells = {
        "guard": ("Guard", "Rank", "Add", RANKS, map(signed, tables.guard)),
        "threat": ("Threat", "Rank", "Add", RANKS, map(signed, tables.threat)),
        "resolve": ("Resolve", "Enemy", "Resolve", RESOLVES, map(str, tables.resolve)),
        "difficulty": (
            "Difficulty",
            "Test",
            "Add",
            DIFFICULTIES,
            map(signed, tables.difficulty),
        ),
        "steps": ("Damage Steps", "Step", "Dice", STEPS, (dice[1:] for dice in tables.steps)),
    }[one_of("The table", name, list(ORIGINS))]
    origin = ORIGINS[name]
    table = Table(title, [heading, *(str(each).title() for each in columns)], [[row, *cells]])
    caption = tag("p", tag("b", title), " ", origin_mark(origin))
    yours = to_section("one-hero-odds", "the-lost-tables", "any that you type in")
    whose = tag("p", "The book's numbers, not ", yours, ".", class_="rb-whose")
    html = tag("div", caption, table.html(titled=False), whose, class_="rb-lost")
    return Passage(html, f"{table}\n[{origin}]")


def stat_blocks(enemies: Sequence[Enemy] = ENEMIES) -> Passage:
    """A card for each enemy.

    Args:
        enemies: The enemies, in the order in which to show them.
    """
    cards = (
        tag(
            "div",
            tag("p", tag("b", enemy.name), f" {enemy.rank.title()}"),
            tag("p", _scores(enemy)),
            map(_trait, enemy.traits),
        )
        for enemy in enemies
    )
    lines = (
        " ".join([f"{e.name}. {_scores(e)}.", *(f"{t.name}: {t.rule}" for t in e.traits)])
        for e in enemies
    )
    return Passage(tag("div", cards, class_="rb-blocks"), "\n".join(lines))


def summary(enemy: Enemy, tables: Tables) -> str:
    """All that sets an enemy apart, on one line."""
    parts = [
        None if enemy.is_minion else f"{enemy.hp} HP",
        f"damage {enemy.damage}",
        f"Soak {enemy.soak}",
        str(enemy.resolve).title(),
        enemy.reach != "close" and f"reach {enemy.reach.title()}",
        enemy.start and f"starts {enemy.start.title()}",
        enemy.cover,
        *(
            each.name if each in TRAITS else f"{each.name} ({each.rule_with(tables)})"
            for each in enemy.traits
        ),
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


def traits_list() -> Passage:
    """The book's own Traits for heroes."""
    text = "\n".join(f"{trait.name}: {trait.rule}" for trait in ACTION_TRAITS)
    return Passage(tag("div", map(_trait, ACTION_TRAITS), class_="rb-traits"), text)


def d20_table(encounter: Encounter) -> Table:
    """What this hero needs against each rank."""
    rows = [[rank.title(), *map(_needs, tests)] for rank, tests in by_rank(encounter).items()]
    title = "What you need on a d20 at Close range, not counting Traits"
    return Table(title, ["Rank", "You hit", "You defend"], rows)


def _needs(test: D20Test) -> str:
    return (
        f"1–{test.target}: {percent(test.chance)}"
        if test.target > 1
        else f"1: {percent(test.chance)}"
    )


def _scores(enemy: Enemy) -> str:
    tables = Tables()
    named = f"{enemy.resolve.title()} " if isinstance(enemy.resolve, str) else ""
    scores = [
        f"Guard {signed(tables.guard_of(enemy.rank))}",
        f"Threat {signed(tables.threat_of(enemy.rank))}",
        *([] if enemy.is_minion else [f"HP {enemy.hp}"]),
        f"Damage {enemy.damage}",
        f"Soak {enemy.soak}",
        f"Resolve {named}{tables.resolve_of(enemy.resolve)}",
    ]
    return ", ".join(score.replace(" ", "\N{NO-BREAK SPACE}") for score in scores)


def _trait(trait: Trait | ActionTrait) -> Html:
    return tag("p", tag("b", f"{trait.name}. "), trait.rule)
