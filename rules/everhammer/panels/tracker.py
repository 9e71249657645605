"""The combat tracker: the play panel, with Everhammer's scene."""

from rules.core.game import Game
from rules.core.words import count, percent
from rules.everhammer import Character, odds
from rules.everhammer.autoplay import EverhammerAutoplay
from rules.everhammer.glossary import DEFINITIONS
from rules.everhammer.matchup import Matchup
from rules.everhammer.panels.encounter_form import PLAY_PAGE, EncounterForm
from rules.everhammer.panels.last_move import draw_die, last_move
from rules.everhammer.panels.roster import Roster
from rules.everhammer.panels.scene import scene
from rules.everhammer.panels.symbols import SYMBOLS
from rules.everhammer.saves import PLAY
from rules.everhammer.tracker import actions
from rules.everhammer.tracker.state import Battle
from rules.widgets.bench_link import SizerLink
from rules.widgets.explorer import Explorer
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView

_NEWCOMER = Character("Newcomer", rank="npc")


def tracker(
    roster: Roster | None = None, fight_panel: Explorer[Matchup] | None = None
) -> Play[Battle]:
    """Run a whole fight, and the healing after it.

    Args:
        roster: The characters that it shares with other panels. Without one, it has its own.
        fight_panel: A `fight_panel()`. The tracker then plays what its sizer offers.
    """
    known = roster or Roster()
    form = EncounterForm(known)
    view = PlayView(
        scene,
        _headline,
        EverhammerAutoplay(),
        terms=DEFINITIONS,
        newcomers=lambda: (_NEWCOMER, *map(known.__getitem__, sorted(known.names.values()))),
        draw_die=draw_die,
        last_move=last_move,
        symbols=SYMBOLS,
    )
    bench = fight_panel.bench if fight_panel else None
    return Play(form, view, PLAY, SizerLink(bench, form.take_on, PLAY_PAGE))


def _headline(game: Game[Battle]) -> str:
    battle = game.state
    if battle.turn and (action := battle.turn.action):
        chance = odds(actions.situation_of(battle, action).pool, battle.rulings).chance("success")
        deed = (
            "succeeds" if action.target is None else f"hits {battle.fighters[action.target].name}"
        )
        return f"{battle.fighters[battle.turn.who].name} {deed} {percent(chance)} of the time."
    if battle.day:
        return f"{battle.outcome} It is day {battle.day} of rest."
    if waiting := battle.without_slots():
        return f"Initiative: {count(len(waiting), 'roll')} to go."
    if battle.turn is None:
        return f"Round {battle.round}: the {battle.slots[battle.next_slot][1]} may act."
    left = "may act" if battle.turn.has_action else "has acted, and may manoeuvre"
    return f"Round {battle.round}: {battle.fighters[battle.turn.who].name} {left}."
