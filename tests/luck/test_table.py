"""The hundred entries: the post's ten, the book's ninety, and how they read."""

import re
from collections import Counter
from itertools import combinations

import pytest

from rules.luck import TABLE, Effect, Entry
from rules.luck.entry import THEMES
from rules.luck_effects.effect import KINDS
from rules.luck_effects.grades import points

TEN, NINETY = TABLE[:10], TABLE[10:]
HALVES = {"low and high": (TABLE[:50], TABLE[50:]), "odd and even": (TABLE[::2], TABLE[1::2])}


def test_the_numbers_and_origins():
    assert [entry.number for entry in TABLE] == list(range(1, 101))
    assert [entry.origin for entry in TABLE] == ["source"] * 10 + ["house"] * 90


def test_the_original_ten_keep_the_posts_effects():
    assert [(entry.title, entry.effect) for entry in TEN] == [
        ("Sunlight", Effect(to_hit=-2, duration=1)),
        ("Diarrhoea", Effect(to_hit=-1, duration="fight")),
        ("Slippery surface", Effect(prone=True, chance_die=10, chance_up_to=1)),
        ("Daydreaming", Effect(initiative="last", duration=1)),
        ("Butter fingers", Effect(disarmed=True)),
        ("Flutter flutter", Effect(lost_rounds=1)),
        ("Happens to the best of us", Effect(lost_rounds="d3")),
        ("Migraine", Effect(to_hit=-2, duration="fight")),
        ("Flu", Effect(damage=-2, duration="fight")),
        ("Omen", Effect(initiative="last", duration=1)),
    ]


def test_each_of_the_ninety_has_an_effect_of_its_own():
    assert all(entry.effect.kinds for entry in NINETY)
    assert len({entry.effect for entry in NINETY} - {entry.effect for entry in TEN}) == 90


def test_no_two_entries_share_a_title_or_a_turn_of_phrase():
    def phrases(entry):
        words = re.findall(r"[a-z']+", re.sub(r"\{.*?\}", "", entry.story).lower())
        return {tuple(words[start : start + 4]) for start in range(len(words) - 3)}

    assert len({entry.title.casefold() for entry in TABLE}) == 100
    found = {entry.number: phrases(entry) for entry in TABLE}
    shared = {(a, b): found[a] & found[b] for a, b in combinations(found, 2) if found[a] & found[b]}
    assert shared == {}


@pytest.mark.parametrize(
    "part", [TEN, NINETY, *HALVES["low and high"], *HALVES["odd and even"]], ids=len
)
def test_every_part_has_the_mix_of_the_original_ten(part):
    tens = len(part) // 10
    mix = {"slight": 4 * tens, "serious": 3 * tens, "decisive": 3 * tens}
    assert Counter(entry.grade for entry in part) == mix


@pytest.mark.parametrize(("one", "other"), HALVES.values(), ids=HALVES)
def test_one_d100_favours_nobody(one, other):
    def gap(measure):
        return abs(sum(map(measure, one)) - sum(map(measure, other)))

    assert gap(lambda entry: points(entry.effect)) < 1
    assert gap(lambda entry: entry.effect.who == "lucky") <= 1
    for kind in KINDS:
        assert gap(lambda entry, kind=kind: kind in entry.effect.kinds) <= 2
    for theme in THEMES:
        assert gap(lambda entry, theme=theme: entry.theme == theme) <= 3


@pytest.mark.parametrize("lucky", [True, False])
def test_every_entry_reads_as_english_on_either_side(lucky):
    slips = re.compile(
        r"[{}|<>]|  |(^|[.?] )[a-z]|\byou's|\b(?i:you|they) (is|has|was|does|\w+[^s\W]s)\b"
        r"|(^|\. )Grub (are|have|were|do)\b"
    )
    texts = [entry.read(lucky=lucky, foe="Grub") for entry in TABLE]
    assert [text for text in texts if slips.search(text)] == []


def test_every_story_says_whom_it_falls_on():
    assert [entry.title for entry in TABLE if "{name" not in entry.story.lower()] == []


@pytest.mark.parametrize(
    ("word", "need"), [("weapon", "weapon"), ("armour", "armour"), ("ceiling", "indoors")]
)
def test_a_story_needs_what_it_mentions(word, need):
    mentions = [entry for entry in TABLE if word in entry.story]
    assert mentions
    assert [entry.title for entry in mentions if need not in entry.needs] == []


def test_a_mishap_falls_on_the_unlucky_side_and_a_windfall_on_the_lucky():
    omen, socks = TABLE[9], TABLE[20]
    assert omen.text == (
        "Quite by accident, you make a sign that the enemy knows to mean doom. "
        "The enemy acts last in the first round."
    )
    assert omen.read(lucky=False, foe="the ogre") == (
        "Quite by accident, the ogre makes a sign that you know to mean doom. "
        "You act last in the first round."
    )
    assert socks.text.endswith("You get +1 to hit for the whole fight.")
    assert socks.read(lucky=False, foe="Grub").endswith("Grub gets +1 to hit for the whole fight.")


@pytest.mark.parametrize("foe", ["McTavish", "{name}", r"\1", "<foe>"])
def test_an_opponents_name_is_used_as_it_was_typed(foe):
    assert TABLE[4].read(lucky=True, foe=foe).endswith(f" {foe} is disarmed.")


@pytest.mark.parametrize(
    ("effect", "rule", "worth", "grade"),
    [
        (Effect(to_hit=-3), "You get −3 to hit in the first round.", 3, "slight"),
        (Effect(prone=True), "You fall prone.", 4, "serious"),
        (
            Effect(damage=-1, duration=7),
            "You deal 1 less damage for the first 7 rounds.",
            7,
            "serious",
        ),
        (Effect(lost_rounds="d3"), "You cannot act for the first d3 rounds.", 8, "decisive"),
        (
            Effect(to_hit=-2, damage=1, duration="fight"),
            "You get −2 to hit and deal 1 more damage for the whole fight.",
            4,
            "serious",
        ),
        (
            Effect(initiative="last", lost_rounds=1, duration="fight"),
            "You cannot act in the first round, then act last for the rest of the fight.",
            8,
            "decisive",
        ),
        (
            Effect(prone=True, disarmed=True, chance_die=8, chance_up_to=3),
            "Roll a d8: on 1–3, you fall prone and are disarmed.",
            3,
            "slight",
        ),
        (
            Effect(initiative="first", duration=2, who="lucky"),
            "The enemy acts first for the first 2 rounds.",
            2,
            "slight",
        ),
    ],
)
def test_the_rule_and_the_grade_come_from_the_effect(effect, rule, worth, grade):
    entry = Entry(1, "Oops", "Oops.", effect)
    assert entry.read(lucky=False) == f"Oops. {rule}"
    assert (points(effect), entry.grade) == (worth, grade)


def test_an_entry_may_be_only_a_story():
    entry = Entry(1, "Hat", "{Name} {try|tries} to look fierce in {their} hat.", Effect())
    assert (entry.text, entry.grade) == ("The enemy tries to look fierce in their hat.", "slight")


def test_to_be_disarmed_needs_a_weapon():
    assert Entry(1, "Oops", "Oops.", Effect(disarmed=True)).needs == ("weapon",)
