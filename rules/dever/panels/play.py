"""Playing a Dever fight."""

from rules.core.game import Game
from rules.core.words import signed
from rules.dever import story
from rules.dever.bench import DeverAdapter
from rules.dever.combatants import Fight, correspondence
from rules.dever.fight import Setup
from rules.dever.luck_adapter import next_modifier
from rules.dever.panels.form import ENEMY, LUCKY_HERO, PLAY_PAGE, FightForm, unnamed
from rules.dever.saves import EXPLORER, GAUNTLET, PLAY
from rules.widgets.bench_link import SizerLink
from rules.widgets.charts import colours
from rules.widgets.explorer import Explorer
from rules.widgets.game_views import fighter_card, replayer
from rules.widgets.markup import Html, tag
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView, chance_to_win

_VERDICTS = {
    "win": "You win!",
    "lose": "You lose: your hero is dead.",
    "both": "You both die, on the same blow.",
    "fled": "You escape with your life.",
    "stalemate": "A stalemate: neither of you can hurt the other.",
}


def play_panel(
    explorer: Explorer[Setup] | None = None, gauntlet: Explorer[Setup] | None = None
) -> Play[Fight]:
    """Play a fight.

    Args:
        explorer: An explorer on the same page, whose fight the panel can copy and whose sizer's
            offers it plays. Without one, it can copy whichever was last saved.
        gauntlet: A `gauntlet_panel()`, whose fight it then offers to copy too.
    """
    form = FightForm(LUCKY_HERO, [ENEMY], several=True, at_table=True)
    form.offer_copy("Copy the explorer's fight", explorer or EXPLORER)
    form.offer_copy("Copy the gauntlet", gauntlet or GAUNTLET)
    view = PlayView(
        _scene, chance_to_win(("win",), _VERDICTS), adapter=DeverAdapter(), opening=_meeting
    )
    bench = explorer.bench if explorer else None
    return Play(form, view, PLAY, SizerLink(bench, form.load, PLAY_PAGE))


def _meeting(setup: Setup) -> str:
    return story.meeting(setup.hero, setup.hero.stamina, setup.enemies[0])


def _scene(setup: Setup, game: Game[Fight]) -> Html:
    fight = game.state
    hero, enemy = setup.hero, setup.enemies[fight.beaten]
    luck = f"LUCK {fight.luck}" if hero.luck else "no LUCK to flee with"
    gap, modifier = correspondence(hero, enemy), next_modifier(setup, fight)
    why = "the correspondence" if gap == modifier else f"luck has changed it from {signed(gap)}"
    name, foes = enemy.name, len(setup.enemies)
    if foes > 1:
        place = f"{unnamed(fight.beaten, foes)} of {foes}"
        name = place if name == unnamed(fight.beaten, foes) else f"{name} ({place.lower()})"
    return tag(
        "div",
        fighter_card(
            hero.name,
            f"SKILL {hero.skill}, {luck}",
            "STAMINA",
            fight.stamina,
            hero.stamina,
            colours.BLUE,
        ),
        fighter_card(
            name,
            f"SKILL {enemy.skill}{', immune' if enemy.immune else ''}",
            "STAMINA",
            fight.enemy_stamina,
            enemy.stamina,
            colours.VERMILION,
        ),
        tag("p", f"Your rolls get {signed(modifier)} ({why})", class_="rb-hint"),
        class_="rb-scene",
    )


replay = replayer(_meeting)
