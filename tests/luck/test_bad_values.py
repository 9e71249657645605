import pytest

from rules import RulesError, luck
from rules.luck import TABLE, Effect, Entry, Rulings, Scene

SUNNY = [Entry(n, "Glare", "Ow.", Effect(to_hit=-1), needs=("light",)) for n in (1, 2)]


def entry(**changes):
    return Entry(**{"number": 1, "title": "Oops", "story": "Oops.", "effect": Effect()} | changes)


@pytest.mark.parametrize("ask", [luck.play, luck.odds])
@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"die": 1}, "sides must be a whole number from 2 to 1000, not 1"),
        ({"die": 10**9}, "sides must be"),
        ({"die": "d6"}, "sides must be"),
        ({"score": -1}, "LUCK must be"),
        ({"scene": "indoors"}, r"made with Scene\(...\)"),
        ({"rulings": {"test": "thirds"}}, r"made with Rulings\(...\)"),
        ({"scene": Scene(dark=True), "table": SUNNY}, "No entry on the table fits this scene"),
        ({"table": []}, "2 to 100 entries, not 0"),
        ({"table": "goose"}, "a list of Entry values"),
        ({"table": TABLE[1:]}, "'Diarrhoea' is in place 1 and has the number 2"),
        ({"table": TABLE[:20], "rulings": Rulings(test="halves")}, "10 or 100 entries, not 20"),
    ],
)
def test_a_test_that_cannot_be_made(ask, given, message):
    with pytest.raises(RulesError, match=message):
        ask(**given)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: luck.play(foe=" "), "opponent's name"),
        (lambda: luck.play().roll(7), "from 1 to 6, not 7"),
        (lambda: luck.play().roll(6).roll(101), "from 1 to 100, not 101"),
        (lambda: luck.odds().chance("win"), "verdict must be 'lucky'"),
        (lambda: luck.odds().effect("flu"), "kind of effect"),
        (lambda: luck.odds().grade("huge"), "grade must be"),
        (lambda: luck.odds().entries("nothing"), "verdict must be"),
        (lambda: luck.run_of_fights(9, 101), "number of fights"),
        (lambda: luck.run_of_fights(9, 5, "thirds"), "'wearing' or 'recovering'"),
        (lambda: Rulings(test="coin"), "test must be 'any_die'"),
        (lambda: Scene(dark="yes"), "dark must be"),
        (lambda: Scene(foe_kind="dragon"), "foe_kind must be"),
        (lambda: Effect(to_hit=-11), "to_hit must be"),
        (lambda: Effect(lost_rounds="d4"), "0 to 10, or 'd3'"),
        (lambda: Effect(duration=0), "1 to 10, or 'fight'"),
        (lambda: Effect(prone=True, chance_die=1), "chance_die must be"),
        (lambda: Effect(prone=True, chance_die=6, chance_up_to=6), "from 1 to 5, not 6"),
        (lambda: Effect(prone=True, chance_up_to=2), "needs a chance_die"),
        (lambda: Effect(chance_die=6), "something for the die to decide"),
        (lambda: entry(story="{Nmae} falls."), r"unknown mark \{Nmae\}"),
        (lambda: entry(story="{Name falls."), "a stray brace"),
        (lambda: entry(story=""), "story must be text"),
        (lambda: entry(effect=Effect(to_hit=2)), "leaves the unlucky side better off"),
        (lambda: entry(needs=("rain",)), "need must be 'outdoors'"),
        (lambda: entry(needs=("light", "dark")), "cannot be both"),
        (lambda: entry().read(lucky="yes"), "lucky must be"),
    ],
)
def test_a_refusal_names_its_cause(make, message):
    with pytest.raises(RulesError, match=message):
        make()
