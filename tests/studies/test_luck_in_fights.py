from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import catalogue, dever, everhammer, luck, one_hero
from rules.core.game import Game
from rules.core.solver import solve
from rules.core.work import finish
from rules.dever.fight import Setup as DeverSetup
from rules.everhammer.tracker.actions import situation_of
from rules.everhammer.tracker.encounter import encounter
from rules.luck import Effect
from rules.luck.gamble import GambleSolver
from rules.luck.trial import Setup as Trial
from rules.luck_effects.adapter import STORY_ONLY
from rules.luck_effects.effect import KINDS
from rules.one_hero import tactics
from rules.one_hero.fight import Setup as OneHeroSetup
from tests.dever import strategies as dever_strategies
from tests.one_hero import strategies as one_hero_strategies
from tests.studies.fights import ADAPTERS, FIGHTS

LUCK_ADAPTERS = {
    each.id: each.load("luck_adapter").ADAPTER for each in catalogue.offering("luck_adapter")
}
READY = everhammer.READY
HOSTS = FIGHTS | {
    "one_hero": replace(FIGHTS["one_hero"], surprise="uncertain"),
    "everhammer": encounter(
        [READY["Brannoch"]], [READY["Cutpurse"], READY["Bog Troll"]], start="engaged"
    ),
}
EFFECTS = list(dict.fromkeys(e for entry in luck.TABLE for e in entry.effect.resolutions()))
VERDICTS = ("lucky", "unlucky")
falls = st.lists(
    st.tuples(st.sampled_from(EFFECTS), st.sampled_from(VERDICTS)), min_size=1, max_size=3
)


def said(game):
    return " ".join(entry.text for entry in game.log)


@pytest.mark.parametrize("system", LUCK_ADAPTERS)
def test_every_effect_changes_the_fight_or_is_shown_as_story(system):
    luck_adapter, fight = LUCK_ADAPTERS[system], HOSTS[system]
    assert set(luck_adapter.rules) == set(KINDS)
    for effect in EFFECTS:
        story_only = not any(luck_adapter.rules[kind] for kind in effect.kinds)
        for verdict in VERDICTS:
            with_luck = luck_adapter.apply(fight, effect, verdict)
            assert (with_luck == fight) == story_only, effect
            assert (luck_adapter.told(fight, effect, verdict) == STORY_ONLY) == story_only, effect
            assert Game(with_luck, seed=1).ending is None


@pytest.mark.parametrize(
    ("system", "effect", "verdict", "words"),
    [
        (
            "dever",
            Effect(to_hit=-1, lost_rounds=2, duration="fight"),
            "lucky",
            "In rounds 1–2, Enemy deals no damage. From round 3 on, Enemy has −1 SKILL.",
        ),
        (
            "one_hero",
            Effect(prone=True, to_hit=-2, duration=2, initiative="last"),
            "unlucky",
            "Hero is surprised. In round 1, Hero has −6 to hit. In round 2, Hero has −2 to hit.",
        ),
        (
            "everhammer",
            Effect(to_hit=1, damage=3, duration="fight", who="lucky"),
            "unlucky",
            "For the whole fight, Bog Troll adds 1 white and 2 yellow to attacks.",
        ),
        (
            "duel",
            Effect(lost_rounds=2),
            "unlucky",
            "That is decisive. The defender has Advantage +2. The defender can take 1 more wound.",
        ),
    ],
)
def test_what_an_effect_is_said_to_do(system, effect, verdict, words):
    assert LUCK_ADAPTERS[system].told(HOSTS[system], effect, verdict) == words


def dever_by_the_printed_table(effect, on_hero):
    """SKILL 9 against 10 at STAMINA 12 each, written from the chapter and sharing no code."""

    @cache
    def win(mine, theirs, number):
        if mine <= 0 or theirs <= 0:
            return mine > 0
        since = number - effect.lost_rounds
        lasting = since > 0 and (effect.duration == "fight" or since <= effect.duration)
        idle = since <= 0 or (since == 1 and effect.disarmed)
        to_hit = 0 if idle else effect.to_hit * lasting - 4 * (since == 1 and effect.prone)
        skill = -(-to_hit // 2) if to_hit > 0 else to_hit // 2
        chance, repeats = 0, 0
        for die in range(1, 7):
            total = die - 1 + (skill if on_hero else -skill)
            blows = [max(0, total), max(0, 5 - total)]
            if blows[not on_hero]:
                blow = blows[not on_hero] + effect.damage * lasting
                blows[not on_hero] = 0 if idle else max(0, blow)
            dealt, taken = (99 if blow >= 8 else blow for blow in blows)
            if number == 9 and not dealt and not taken:
                repeats += 1
            else:
                chance += win(mine - taken, theirs - dealt, min(number + 1, 9))
        return chance / (6 - repeats)

    return win(12, 12, 1)


@pytest.mark.parametrize("verdict", VERDICTS)
def test_every_effect_in_dever_against_a_second_implementation(verdict):
    fights = [LUCK_ADAPTERS["dever"].apply(FIGHTS["dever"], effect, verdict) for effect in EFFECTS]
    found = finish(ADAPTERS["dever"].successes(fights))
    expected = [dever_by_the_printed_table(e, e.who == verdict) for e in EFFECTS]
    assert [found[fight] for fight in fights] == pytest.approx(expected, abs=1e-12)


@settings(max_examples=25)
@given(dever_strategies.heroes, dever_strategies.gauntlets, dever_strategies.rulings, falls)
def test_dever_fights_solved_together_are_as_if_solved_apart(hero, enemies, rulings, fell):
    plain = DeverSetup.of(hero, enemies, rulings)
    fights = [plain, *(LUCK_ADAPTERS["dever"].apply(plain, *each) for each in fell)]
    for fight, chance in finish(ADAPTERS["dever"].successes(fights)).items():
        assert chance == pytest.approx(finish(ADAPTERS["dever"].odds(fight)).success, abs=1e-9)


@pytest.mark.slow
@settings(max_examples=25)
@given(one_hero_strategies.heroes(), one_hero_strategies.groups(2), st.booleans(), falls)
def test_one_hero_fights_solved_together_match_the_general_solver(hero, enemies, best, fell):
    plain = replace(OneHeroSetup.of(hero, enemies), tactic="best" if best else "attack")
    fights = [LUCK_ADAPTERS["one_hero"].apply(plain, *each) for each in fell]
    for fight, chance in finish(ADAPTERS["one_hero"].successes(fights)).items():
        if best:
            expected = finish(ADAPTERS["one_hero"].odds(fight)).success
        else:
            finals = solve(fight, tactic=tactics.as_tactic(fight, tactics.attack)).finals
            expected = sum(p for end, p in finals.items() if end.name in ("win", "rout"))
        assert chance == pytest.approx(float(expected), abs=1e-9)


def test_a_dever_effect_dies_with_the_first_foe_and_stays_with_the_hero():
    plain = DeverSetup.of(dever.Hero(9, 20), [dever.Enemy(9, 1), dever.Enemy(9, 9)], None)
    migraine = Effect(to_hit=-2, duration="fight")
    lucky, unlucky = (
        Game(LUCK_ADAPTERS["dever"].apply(plain, migraine, each)) for each in VERDICTS
    )
    assert lucky.roll(3).roll(3).state.enemy_stamina == 9 - 3
    assert unlucky.roll(3).roll(3).state.enemy_stamina == 9 - 2


def test_one_hero_at_the_table():
    def game(effect, verdict):
        plain = OneHeroSetup.of(one_hero.MIRA, [one_hero.OGRE] * 2)
        return Game(LUCK_ADAPTERS["one_hero"].apply(replace(plain, at_table=True), effect, verdict))

    weak = game(Effect(to_hit=-1, damage=-2), "unlucky").choose("attack:0")
    assert weak.next_roll.label == "Attack test, needing 11 or less"
    assert weak.roll(11).roll(6).state.enemy_hp == (12 - (6 - 2 - 1), 12)

    dazzled = game(Effect(to_hit=-2), "lucky")
    assert {"attack:0", "attack:1"} <= set(dazzled.choice.options)  # They are twins no longer.
    first = dazzled.choose("use:wait")
    second = first.roll(1)
    next_round = second.roll(1).choose("use:wait")
    needs = [each.next_roll.label.split()[3] for each in (first, second, next_round)]
    assert needs == ["13", "11", "11"]

    assert "Ogre Enforcer 1 is out of luck" in said(
        game(Effect(lost_rounds=1), "lucky").choose("use:wait")
    )
    frozen = game(Effect(lost_rounds=1), "unlucky")
    assert (frozen.next_roll.id, frozen.roll(1).roll(1).choice.id) == ("defence", "pick_action")


def test_everhammer_at_the_table():
    effect = Effect(to_hit=-3, damage=-1, lost_rounds=1, initiative="last")
    game = Game(LUCK_ADAPTERS["everhammer"].apply(HOSTS["everhammer"], effect, "unlucky"), seed=3)
    assert game.next_roll.dice == ()
    luck_dice = {}
    while game.round <= 3:
        if game.choice is None or game.choice.usual:
            game = game.roll()
        elif game.choice.id != "turn":
            game = game.choose(next(iter(game.choice.options)))
        else:
            if game.state.turn.who == 0 and "attack:2" in game.choice.options:
                battle = game.choose("attack:2").state
                reasons = situation_of(battle, battle.turn.action).reasons
                luck_dice[game.round] = [each[:2] for each in reasons if each.why == "Luck"]
            game = game.choose("end_turn")
    assert luck_dice == {2: [("black", 2), ("purple", 1)], 3: []}


@pytest.mark.slow
@pytest.mark.parametrize("rulings", [{}, {"test": "halves"}, {"test": "extremes"}])
@pytest.mark.parametrize("system", ["dever", "duel"])
def test_the_gamble_is_the_whole_test_and_then_the_fight(system, rulings):
    adapter, luck_adapter, fight = ADAPTERS[system], LUCK_ADAPTERS[system], FIGHTS[system]
    trial = Trial(scene=luck.Scene(), rulings=luck.Rulings(**rulings))
    expected = 0
    for end, chance in solve(trial, exact=False).finals.items():
        with_luck = (
            luck_adapter.apply(fight, end.state.effect, end.name) if end.state.effect else fight
        )
        expected += chance * finish(adapter.odds(with_luck)).success
    gamble = finish(GambleSolver(adapter, luck_adapter).price(fight, trial))
    assert gamble.tested == pytest.approx(expected, abs=1e-12)
    assert gamble.if_unlucky < gamble.untested < gamble.if_lucky


@pytest.mark.slow
def test_an_even_gamble_suits_an_underdog_and_not_a_favourite():
    def gamble(skill):
        fight = replace(FIGHTS["dever"], hero=dever.Hero(skill, 12))
        trial = Trial(scene=luck.Scene(), rulings=luck.Rulings())
        return finish(GambleSolver(ADAPTERS["dever"], LUCK_ADAPTERS["dever"]).price(fight, trial))

    underdog, favourite = gamble(8), gamble(10)
    assert underdog.gain > 0 > favourite.gain
    assert underdog.break_even < 1 / 2 < favourite.break_even
