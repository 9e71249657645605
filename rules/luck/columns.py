"""The table of luck as the columns of a spreadsheet."""

from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from functools import partial
from operator import attrgetter

from rules.luck.entry import MAX_ENTRIES, MAX_STORY, THEMES, Entry
from rules.luck.own_entry import OwnEntry, as_story, as_written
from rules.luck.scene import NEEDS, OPPOSITES
from rules.luck.ways import SHORT_TABLE
from rules.luck_effects import grades
from rules.luck_effects.effect import MAX_CHANCE_DIE, MAX_MODIFIER, MAX_ROUNDS, Effect
from rules.storage.sheets.book_files import NUMBER, ORIGIN
from rules.storage.sheets.cells import OneOf, Sides, SomeOf, Text, Whole, YesNo
from rules.storage.sheets.sheet import Column, ColumnError, SheetFormat, Values

# The post's own ten are the last to give way.
_NUMBERS = (*range(SHORT_TABLE + 1, MAX_ENTRIES + 1), *range(SHORT_TABLE, 0, -1))

_NUMBER = Whole(1, MAX_ENTRIES, also={"00": MAX_ENTRIES})
_MODIFIER = Whole(-MAX_MODIFIER, MAX_MODIFIER)
_LOST = Whole(0, MAX_ROUNDS, ("d3",), {"1d3": "d3"})
_DURATION = Whole(1, MAX_ROUNDS, ("fight",), {"wholefight": "fight", "thewholefight": "fight"})
_NEEDS = SomeOf(OneOf.words(NEEDS, armour=("armor",), light=("daylight",), dark=("darkness",)))

_rule = partial(Column, group="More that it can do")
_scene = partial(Column, group="Where it makes sense")


def _number_the_rest(rows: list[Values], kept: Sequence[Entry]) -> None:
    """A row with no number takes that of its namesake, or else one that is free."""
    taken = {row["number"] for row in rows}
    namesakes = {entry.title: entry.number for entry in kept if entry.number not in taken}
    for row in rows:
        row["number"] = row["number"] or namesakes.pop(row["title"], None)
    taken |= {entry.number for entry in kept}
    waiting = [row for row in rows if not row["number"]]
    free = [number for number in _NUMBERS if number not in taken]
    for row, number in zip(waiting, sorted(free[: len(waiting)]), strict=False):
        row["number"] = number


def _build(values: Values) -> Entry:
    if not values["number"]:
        raise ColumnError("number", f"is empty, and all {MAX_ENTRIES} numbers are taken.")
    for pair in OPPOSITES:
        if set(pair) <= set(values["needs"]):
            raise ColumnError("needs", f"cannot be both {' and '.join(pair)}.")
    story = as_story(values["story"])
    return Entry(
        values["number"], values["title"], story, _effect(values), values["needs"], values["theme"]
    )


def _effect(values: Values) -> Effect:
    given = {field.name: values[field.name] for field in fields(Effect)}
    die, up_to = given.pop("chance_die"), given.pop("chance_up_to")
    who = given.pop("who")
    effect = Effect(**given, who=who or "unlucky")
    if grades.points(effect) < 0:
        if who:
            other = "lucky" if effect.who == "unlucky" else "unlucky"
            raise ColumnError("who", f"must be {other}, or luck would help the unlucky side.")
        effect = replace(effect, who="lucky")
    if die and not effect.kinds:
        raise ColumnError("chance_die", "has nothing to decide: the entry has no effect.")
    if up_to >= (die or 2):
        raise ColumnError("chance_up_to", "needs a Chance die with more sides than that.")
    return replace(effect, chance_die=die, chance_up_to=up_to)


def _values(entry: Entry) -> Values:
    told = {"number": entry.number, "title": entry.title, "story": as_written(entry.story)}
    return told | asdict(entry.effect) | {"needs": entry.needs, "theme": entry.theme}


ENTRIES = SheetFormat(
    id="luck-entries",
    title="Luck entries",
    noun="entry",
    nouns="entries",
    columns=(
        Column("number", "Number", _NUMBER, None, also=("#", "no", "d100", "roll")),
        Column("title", "Title", Text(), also=("name",)),
        Column("story", "Story", Text(MAX_STORY), also=("text", "description", "what happens")),
        Column("to_hit", "To hit", _MODIFIER, 0, also=("hit", "attack")),
        Column("damage", "Damage", _MODIFIER, 0, also=("dmg",)),
        Column(
            "initiative",
            "Acts",
            OneOf.words(("first", "last")),
            None,
            also=("initiative",),
            unset="As usual",
        ),
        Column("duration", "Rounds", _DURATION, 1, also=("duration", "lasts")),
        _rule("prone", "Prone", YesNo(), False, also=("falls prone",)),
        _rule("disarmed", "Disarmed", YesNo(), False),
        _rule("lost_rounds", "Lost rounds", _LOST, 0, also=("rounds lost",)),
        _rule(
            "who",
            "Falls on",
            OneOf.words(("unlucky", "lucky")),
            None,
            also=("who",),
            unset="As it fits",
        ),
        _rule("chance_die", "Chance die", Sides(2, MAX_CHANCE_DIE), None),
        _rule("chance_up_to", "Chance up to", Whole(1, MAX_CHANCE_DIE - 1), 1),
        _scene("needs", "Needs", _NEEDS, (), also=("requires",)),
        _scene("theme", "Theme", OneOf.words(THEMES), None, unset="None"),
    ),
    book_columns=(replace(NUMBER, cell=_NUMBER), ORIGIN),
    build=_build,
    values=_values,
    name=lambda entry: f"{entry.title} ({entry.number})",
    key=attrgetter("number"),
    summary=lambda entry: OwnEntry.of(entry, entry.number).read(lucky=entry.effect.who == "lucky"),
    examples=(
        Entry(
            11,
            "Washing line",
            "A wet sheet comes down at just the wrong moment.",
            Effect(to_hit=-2),
            ("outdoors",),
            "place",
        ),
        Entry(
            12,
            "Lucky coin",
            "{Name} spot{s} a coin, heads up.",
            Effect(damage=1, duration="fight", who="lucky"),
            theme="mind",
        ),
    ),
    most=MAX_ENTRIES,
    fill=_number_the_rest,
    renamings=lambda _number: map(str, _NUMBERS),
)
