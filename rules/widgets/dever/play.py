"""Playing a Dever fight."""

from typing import cast

from rules.core.game import Game
from rules.core.words import signed
from rules.dever import story
from rules.dever.combatants import Fight, correspondence
from rules.dever.fight import Setup
from rules.studies.arenas.dever import DeverArena
from rules.studies.luck.mappings.dever import DeverMapping
from rules.widgets.charts import colours
from rules.widgets.dever.form import ENEMY, LUCKY_HERO, FightForm
from rules.widgets.explorer import Explorer
from rules.widgets.game_views import fighter_card, transcript
from rules.widgets.luck.before_a_fight import Luck
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage
from rules.widgets.play import Play, Staging, chance_to_win

_VERDICTS = {
    "win": "You win!",
    "lose": "You lose: the hero is dead.",
    "both": "You both die, on the same blow.",
    "fled": "You escape with your life.",
    "stalemate": "A stalemate: neither of you can hurt the other.",
}


def play_panel(
    explorer: Explorer[Setup] | None = None, gauntlet: Explorer[Setup] | None = None
) -> Play[Fight]:
    """Play a fight. It offers to copy the set-up of each panel that it is given."""
    form = FightForm(LUCKY_HERO, [ENEMY], several=True)
    form.offer_copy("Copy the explorer's fight", explorer)
    form.offer_copy("Copy the gauntlet", gauntlet)
    luck = Luck(DeverMapping(), DeverArena())
    panel = Play(form, Staging(_scene, chance_to_win(("win",), _VERDICTS), luck=luck))
    panel.serve(explorer, form.load)
    return panel


def replay(game: Game[Fight]) -> Passage:
    """A game as a worked example."""
    setup = cast("Setup", game.setup)
    return transcript(story.meeting(setup.hero, setup.hero.stamina, setup.enemies[0]), game)


def _scene(setup: Setup, fight: Fight) -> Html:
    hero, enemy = setup.hero, setup.enemies[fight.beaten]
    luck = f"LUCK {fight.luck}" if hero.luck else "no LUCK to flee with"
    place = f" of {len(setup.enemies)}" if len(setup.enemies) > 1 else ""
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
            enemy.name + place,
            f"SKILL {enemy.skill}{', immune' if enemy.immune else ''}",
            "STAMINA",
            fight.enemy_stamina,
            enemy.stamina,
            colours.VERMILION,
        ),
        tag("p", f"Correspondence {signed(correspondence(hero, enemy))}", class_="rb-hint"),
        class_="rb-scene",
    )
