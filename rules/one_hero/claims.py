"""The claims of One Hero Engine's combat page."""

from dataclasses import replace
from itertools import pairwise

from rules.core.game import Game
from rules.core.words import percent
from rules.one_hero import BANDIT, GOBLIN, MIRA, OGRE, WARDEN, Rulings, odds, play
from rules.one_hero.chapter import CHAPTER
from rules.one_hero.state import Fight
from rules.studies.claims import Checklist, Unchecked
from rules.studies.evidence import Case, Evidence, worked

CLAIMS = Checklist(
    CHAPTER,
    (
        Unchecked(
            "Two actions give a hero enough to do, without making each turn a puzzle.",
            "Whether a turn feels like a puzzle depends on the player.",
        ),
        Unchecked(
            "Range bands keep decisions quick, and rolling for your own defence keeps a solo "
            "fight from stopping and starting.",
            "The book can count rolls, but not how play feels.",
        ),
    ),
)

_RAIDERS = (GOBLIN, GOBLIN, BANDIT)
_MOBS = (2, 4, 6, 8)
_SOAKS = range(5)
_GUESSED = "The figures depend on our guesses at Mira's HP and the lost Damage Steps."


@CLAIMS.add(
    "Mira's round adds up",
    says="In one round Mira fells a goblin, takes the other with Fray, soaks the bandit's blow, "
    "and sends him off with a Morale test.",
    test="Play it with the author's dice. Each step must come out as the post has it.",
    section="mira-s-first-round",
    remark="The book rebuilt some lost tables from this example, so agreement is to be expected.",
)
def mira(rulings: Rulings) -> Evidence:
    start = play(MIRA, _RAIDERS, rulings, start="near", surprise="uncertain")
    closed = start.roll(9).choose("move:near").choose("attack:0")
    struck = closed.roll(11)
    frayed = struck.roll(5)
    hit = frayed.roll(15).roll(3)
    return worked(
        ("Surprise test needs", 13, _needs(start)),
        ("Attack needs", 16, _needs(closed)),
        ("Down after the attack", 1, struck.state.enemy_hp.count(0)),
        ("Down after Fray", 2, frayed.state.enemy_hp.count(0)),
        ("Defence needs", 13, _needs(frayed)),
        ("Damage after Soak", 0, MIRA.hp - hit.state.hp),
        ("Morale needs", 11, _needs(hit)),
        ("The bandit", "leaves", "leaves" if hit.roll((14, 6)).ending == "rout" else "stays"),
    )


@CLAIMS.add(
    "Going second adds to the pressure",
    says="The hero usually acts first, because giving the enemy the first move would make a solo "
    "fight even harder.",
    test="Mira just attacks. Against each foe, being surprised must lower her chance to win or "
    "rout.",
    section="check-for-surprise",
    remark=_GUESSED,
)
def first_move(rulings: Rulings) -> Evidence:
    chances = {
        foe.name: [
            odds(MIRA, foe, rulings, surprise=how, exact=False).success
            for how in ("none", "surprised")
        ]
        for foe in (OGRE, WARDEN)
    }
    first, second = map(percent, chances[WARDEN.name])
    return Evidence(
        f"Against the Warden, Mira's chance is {first} going first and {second} going second.",
        ["Foe", "First", "Surprised"],
        [Case([foe, *map(percent, pair)], pair[1] < pair[0]) for foe, pair in chances.items()],
    )


@CLAIMS.add(
    "Soak makes armour matter",
    says="Soak is there to make armour count, without a second layer of defence.",
    test="Mira just attacks the ogre. Each point of Soak must raise her chance to win.",
    section="soak-is-the-score-that-matters",
    remark=_GUESSED,
)
def soak(rulings: Rulings) -> Evidence:
    wins = [odds(replace(MIRA, soak=each), OGRE, rulings, exact=False).success for each in _SOAKS]
    better = [None, *(more > less for less, more in pairwise(wins))]
    return Evidence(
        f"Mira beats the ogre {percent(wins[0])} of the time with no Soak, and {percent(wins[-1])} "
        f"with {_SOAKS[-1]}.",
        ["Soak", "She wins"],
        [Case([str(each), percent(wins[each])], better[each]) for each in _SOAKS],
    )


@CLAIMS.add(
    "Fray clears away small fry",
    says="Fray helps a lone hero through weak enemies, so that small fights are not spent mopping "
    "up.",
    test="Mira just attacks. Each mob of goblins must take fewer rounds, on average, with her "
    "Fray Die than without.",
    section="fray-is-for-mobs",
)
def fray(rulings: Rulings) -> Evidence:
    heroes = MIRA, replace(MIRA, fray_die=0)
    lengths = {
        mob: [float(odds(hero, [GOBLIN] * mob, rulings).mean_rounds) for hero in heroes]
        for mob in _MOBS
    }
    quick, slow = lengths[_MOBS[-1]]
    return Evidence(
        f"Against {_MOBS[-1]} goblins, Mira needs {quick:.1f} rounds with Fray and {slow:.1f} "
        "without.",
        ["Goblins", "With Fray", "Without"],
        [
            Case([str(mob), *(f"{mean:.2f}" for mean in pair)], pair[0] < pair[1])
            for mob, pair in lengths.items()
        ],
    )


@CLAIMS.add(
    "Enemies need not fight to the death",
    says="Morale is there so that some enemies give up before their last hit point.",
    test="Mira just attacks. Each group must be routed some of the time.",
    section="test-their-morale",
    remark="The figures depend on our ruling for what you must roll in a Morale test.",
)
def morale(rulings: Rulings) -> Evidence:
    routs = {
        f"Two goblins and the {name}": odds(MIRA, [GOBLIN, GOBLIN, foe], rulings, exact=False)
        for name, foe in (("bandit", BANDIT), ("ogre", OGRE), ("Warden", WARDEN))
    }
    chances = {group: fight.chance("rout") for group, fight in routs.items()}
    return Evidence(
        f"Against two goblins and a stronger foe, from {percent(min(chances.values()))} to "
        f"{percent(max(chances.values()))} of Mira's fights end in a rout.",
        ["Group", "Routed"],
        [Case([group, percent(chance)], chance > 0) for group, chance in chances.items()],
    )


def _needs(game: Game[Fight]) -> int:
    """The highest face that passes the test which is due."""
    roll = game.next_roll
    assert roll is not None
    faces = range(1, roll.dice[0].sides + 1)
    return max(face for face in faces if roll.reading((face,) * len(roll.dice)))
