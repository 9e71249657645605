"""What only a player can rule on: Interact, other deeds, objectives and surrender."""

from collections.abc import Mapping

from rules.core.prompts import Choice, Steps, say
from rules.one_hero import terms, turns
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, StageResult
from rules.one_hero.traits import ATTRIBUTES

Outcome = tuple[str, StageResult]
"""Something that can come about, in words and in effect."""

_SKIP = {"-": "Skip"}


def interact(encounter: Encounter, field: Field) -> Steps[StageResult]:
    after = turns.next_action(encounter, field)
    deed = yield from _describe("interact", "What do you handle, open or use?")
    gain = yield from _pick("gain", "What does that do?", _gains(after))
    yield say(f"{encounter.hero.name} interacts{deed}.")
    return (yield from _bring_about(gain, after))


def feat(encounter: Encounter, field: Field) -> Steps[StageResult]:
    hero, after = encounter.hero, turns.next_action(encounter, field)
    deed = yield from _describe("feat", "What do you try?")
    gain = yield from _pick("stake", "What happens if it works?", _gains(after))
    words = f"{hero.name} tries something{deed}"
    test = D20Test("action", words, "strength", hero.strength, alternatives=ATTRIBUTES)
    passed = yield from terms.take(encounter, test, open_terms=True)
    yield say("It works." if passed else "It fails.")
    return (yield from _bring_about(gain, after)) if passed else StageResult(after)


def twist(encounter: Encounter, field: Field) -> Steps[StageResult]:
    """A turn in the story, which costs no action."""
    field = turns.next_action(encounter, field)
    twists = _gains(field) | {
        "impossible": ("Your objective is impossible", StageResult(field, ending="impossible")),
        "rout": ("The enemy surrenders or runs", StageResult(field, ending="rout")),
        "surrendered": ("You surrender", StageResult(field, ending="surrendered")),
    }
    for place in encounter.distinct(field, encounter.order):
        foe = field.foes[place]
        if foe.hp and encounter.enemies[place].is_minion and not foe.covered:
            words = f"{encounter.names[place]} takes cover from Fray"
            twists[f"cover:{place}"] = (
                words,
                StageResult(field.with_foe(place, foe._replace(covered=True))),
            )
    twists["nothing"] = "Nothing: go back", StageResult(field)
    return (yield from _bring_about((yield from _pick("twist", "What happens?", twists)), field))


def _gains(field: Field) -> dict[str, Outcome]:
    """What can go the hero's way."""
    gains = {
        "nothing": ("Only the story changes", StageResult(field)),
        "achieved": ("Your objective is achieved", StageResult(field, ending="achieved")),
        "escaped": ("You get away", StageResult(field, ending="escaped")),
    }
    if not field.foiled:
        foiled = field._replace(foiled=True)
        gains["foiled"] = "The enemy's objective is impossible", StageResult(foiled)
    if any(foe.covered for foe in field.foes):
        exposed = field.with_foes(tuple(foe._replace(covered=False) for foe in field.foes))
        gains["exposed"] = "The Minions lose their cover", StageResult(exposed)
    return gains


def _describe(choice_id: str, question: str) -> Steps[str]:
    words = yield from Choice(f"describe_{choice_id}", question, _SKIP, write_in=True)
    return "" if words in _SKIP else f": {words.rstrip('.')}"


def _pick(choice_id: str, question: str, outcomes: Mapping[str, Outcome]) -> Steps[Outcome]:
    labels = {f"outcome:{key}": words for key, (words, _) in outcomes.items()}
    option = yield from Choice(choice_id, question, labels)
    return outcomes[option.removeprefix("outcome:")]


def _bring_about(outcome: Outcome, otherwise: Field) -> Steps[StageResult]:
    words, result = outcome
    if result != StageResult(otherwise):
        yield say(f"{words}.")
    return result
