"""Taking a test. At the table, the player may first change its terms to suit the fiction."""

from rules.core.prompts import Choice, Steps, Tell
from rules.one_hero.d20 import D20Result, D20Test, roll_for
from rules.one_hero.encounter import Encounter
from rules.one_hero.tables import DIFFICULTIES

CHANGING = "test_terms"
"""The id of the choice that offers the ways to change a test."""
_ROLL = {"roll": "Roll"}


def take(encounter: Encounter, test: D20Test, *, open_terms: bool = False) -> Steps[D20Result]:
    """Roll a test. With `open_terms`, the ways to change it are offered at once."""
    if encounter.at_table:
        offer = Choice("change_test", str(test), _ROLL | {"change": "Change this test"}, "roll")
        if open_terms or (yield from offer) == "change":
            test = yield from _changed(encounter, test)
    yield Tell(test.__str__)
    return (yield from roll_for(test))


def _changed(encounter: Encounter, test: D20Test) -> Steps[D20Test]:
    plain = test.adjustments
    while True:
        changes = _changes(encounter, test, plain)
        labels = {option: label for option, (label, _) in changes.items()}
        option = yield from Choice(CHANGING, str(test), _ROLL | labels, "roll")
        if option == "roll":
            return test
        _, test = changes[option]


def _changes(
    encounter: Encounter, test: D20Test, plain: tuple[tuple[str, int], ...]
) -> dict[str, tuple[str, D20Test]]:
    changes = {
        f"attribute:{each}": (
            f"Use {each.title()}",
            test._replace(attribute=each, score=encounter.hero.score(each)),
        )
        for each in test.alternatives
    }
    changes["difficulty:ordinary"] = "Ordinary", test._replace(adjustments=plain)
    for each in DIFFICULTIES:
        adjustment = each.title(), encounter.tables.adjustment(each)
        changes[f"difficulty:{each}"] = (
            each.title(),
            test._replace(adjustments=(*plain, adjustment)),
        )
    changes["edge:advantage"] = (
        f"{'Drop' if test.advantage else 'Add'} Advantage",
        test._replace(advantage=not test.advantage),
    )
    changes["edge:disadvantage"] = (
        f"{'Drop' if test.disadvantage else 'Add'} Disadvantage",
        test._replace(disadvantage=not test.disadvantage),
    )
    return {option: change for option, change in changes.items() if change[1] != test}
