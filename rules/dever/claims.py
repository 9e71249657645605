"""The claims of the Dever Deviation."""

from dataclasses import replace

from rules.core.words import signed
from rules.dever import Enemy, Hero, Rulings, classic_odds, odds, play
from rules.dever.blows import blows
from rules.dever.chapter import CHAPTER
from rules.dever.combatants import correspondence
from rules.studies.claims import Checklist, Unchecked
from rules.studies.evidence import Case, Evidence, worked

CLAIMS = Checklist(
    CHAPTER,
    (
        Unchecked(
            "The rounds are in the style of Lone Wolf.",
            "The post does not give that game's combat table, so the book has nothing to compare.",
        ),
    ),
)

_SKILLS = range(6, 13)
_WIDEST = _SKILLS[-1] - _SKILLS[0]
_STAMINA = 12
_ROMULONE, _GIAK, _HELGHAST = Hero(9, 7), Enemy(6, 9), Enemy(11, 11, immune=True)
_REPLAY = "Play it with the author's dice. Each step must come out as the post has it."


@CLAIMS.add(
    "A round takes one roll",
    says="A single roll settles a whole round of combat.",
    test="A fight must take no more rolls than rounds, whether you are far behind in SKILL, level "
    f"or far ahead. Each side has {_STAMINA} STAMINA.",
    section="beside-the-classic-rules",
    remark="A test of LUCK is a roll of its own, and is not counted.",
)
def one_roll(rulings: Rulings) -> Evidence:
    hero, rows = Hero(9, _STAMINA), []
    for lead in (-3, 0, 3):
        fight = odds(hero, Enemy(hero.skill - lead, _STAMINA), rulings)
        means = [f"{float(mean):.1f}" for mean in (fight.mean_rounds, fight.mean_rolls)]
        rows.append(Case([signed(lead), *means], fight.mean_rolls <= fight.mean_rounds))
    equal = Enemy(hero.skill, _STAMINA)
    new, old = odds(hero, equal, rulings), classic_odds(hero, equal)
    return Evidence(
        f"Between equals, a fight averages {float(new.mean_rounds):.1f} rounds and "
        f"{float(new.mean_rolls):.1f} rolls. The classic rules need {float(old.mean_rolls):.1f}.",
        ["Your lead in SKILL", "Rounds", "Rolls"],
        rows,
    )


@CLAIMS.add(
    "Either side can be killed outright",
    says="The post suggests SKILLs from 6 to 12, and expects that a single blow may kill the "
    "enemy or the hero.",
    test="With SKILLs in that range, there must be a roll that kills the enemy outright, and "
    "one that kills you.",
    section="a-round",
)
def outright(rulings: Rulings) -> Evidence:
    faces = {lead: blows(lead, rulings) for lead in range(-_WIDEST, _WIDEST + 1)}
    kills = [lead for lead, each in faces.items() if any(blow.kills_enemy for blow in each)]
    dies = [lead for lead, each in faces.items() if any(blow.kills_hero for blow in each)]

    def span(leads: list[int]) -> str:
        return f"from {signed(leads[0])} to {signed(leads[-1])}" if leads else "nowhere"

    return Evidence(
        f"It can happen to the enemy at a correspondence {span(kills)}, and to you {span(dies)}.",
        ["Killed outright", "Correspondence"],
        [Case(["The enemy", span(kills)], bool(kills)), Case(["You", span(dies)], bool(dies))],
    )


@CLAIMS.add(
    "The fight with the giak adds up",
    says="Romulone rolls a 1 and then a 5. He loses 1 STAMINA and kills the giak, with a blow "
    "that would have killed it unwounded.",
    test=_REPLAY,
    section="romulone-s-two-fights",
)
def giak(rulings: Rulings) -> Evidence:
    start = play(_ROMULONE, _GIAK, rulings)
    first = start.roll(1)
    second = first.roll(5)

    def fate(ending: str | None) -> str:
        return "dies" if ending in ("win", "both") else "lives"

    return worked(
        ("Correspondence", 3, correspondence(_ROMULONE, _GIAK)),
        ("Round 1: giak has left", 5, first.state.enemy_stamina),
        ("Round 1: hero loses", 1, _ROMULONE.stamina - first.state.stamina),
        ("Round 2: giak", "dies", fate(second.ending)),
        ("Round 2: hero loses", 0, first.state.stamina - second.state.stamina),
        ("An unwounded giak", "dies", fate(start.roll(5).ending)),
    )


@CLAIMS.add(
    "The round with the helghast adds up",
    says="Romulone rolls a 5 and loses 2 STAMINA. With a magic weapon he would have dealt 3.",
    test=_REPLAY,
    section="romulone-s-two-fights",
)
def helghast(rulings: Rulings) -> Evidence:
    plain = play(_ROMULONE, _HELGHAST, rulings).roll(5).state
    armed = play(_ROMULONE, replace(_HELGHAST, immune=False), rulings).roll(5).state
    return worked(
        ("Correspondence", -2, correspondence(_ROMULONE, _HELGHAST)),
        ("Helghast loses", 0, _HELGHAST.stamina - plain.enemy_stamina),
        ("A magic weapon would deal", 3, _HELGHAST.stamina - armed.enemy_stamina),
        ("Hero loses", 2, _ROMULONE.stamina - plain.stamina),
    )
