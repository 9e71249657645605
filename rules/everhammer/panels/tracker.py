"""The combat tracker: the play panel, with Everhammer's scene."""

from collections.abc import Iterator

from rules.core.game import Game
from rules.core.words import count, listed, percent
from rules.everhammer import attack, odds
from rules.everhammer.character import ELEMENTS
from rules.everhammer.initiative import FOES, PARTY
from rules.everhammer.matchup import Matchup
from rules.everhammer.panels.encounter_form import PLAY_PAGE, EncounterForm
from rules.everhammer.panels.glyphs import pool_html
from rules.everhammer.panels.roster import Roster
from rules.everhammer.panels.sheet import scores
from rules.everhammer.ranges import BANDS
from rules.everhammer.saves import PLAY
from rules.everhammer.tracker import actions, rest
from rules.everhammer.tracker.encounter import Encounter
from rules.everhammer.tracker.state import Action, Battle
from rules.widgets.bench_link import SizerLink
from rules.widgets.explorer import Explorer
from rules.widgets.markup import Html, join, tag
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView

_TEAMS = {PARTY: "Party", FOES: "Foes"}


def tracker(
    roster: Roster | None = None, fight_panel: Explorer[Matchup] | None = None
) -> Play[Battle]:
    """Run a whole fight, and the healing after it.

    Args:
        roster: The characters that it shares with other panels. Without one, it has its own.
        fight_panel: A `fight_panel()`. The tracker then plays what its sizer offers.
    """
    form = EncounterForm(roster or Roster())
    view = PlayView(_scene, _headline)
    bench = fight_panel.bench if fight_panel else None
    return Play(form, view, PLAY, SizerLink(bench, form.take_on, PLAY_PAGE))


def _is_resting(game: Game[Battle]) -> bool:
    """Not in the middle of a cure or a GM's call, whose result would be lost."""
    return game.choice is not None and game.choice.id == rest.CHOICE


def _meeting(setup: Encounter) -> str:
    battle = setup.start
    party, foes = ([battle.fighters[who].name for who in battle.team(team)] for team in _TEAMS)
    return f"{listed(party)} against {listed(foes)}."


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
    if not battle.round:
        left = count(len(battle.units()) - len(battle.slots), "roll")
        return f"Roll for initiative: {left} to go."
    if battle.turn is None:
        return f"Round {battle.round}: the {battle.slots[battle.next_slot][1]} may act."
    left = "still has an action" if battle.turn.has_action else "has acted, and may still manoeuvre"
    return f"Round {battle.round}: {battle.fighters[battle.turn.who].name} {left}."


def _scene(_setup: Encounter, game: Game[Battle]) -> Html:
    battle = game.state
    teams = (
        tag("div", tag("b", title), (_combatant(battle, who) for who in battle.team(team)))
        for team, title in _TEAMS.items()
        if team == PARTY or not battle.day
    )
    action = battle.turn and battle.turn.action
    return join(
        None if battle.day else [_slots(battle), _location(battle)],
        tag("div", teams, class_="rb-teams"),
        _pool(battle, action) if action else None,
    )


def _slots(battle: Battle) -> Html | None:
    slot = battle.next_slot - 1 if battle.turn else battle.next_slot
    now = slot if battle.round else None
    slots = [
        tag("span", f"{hammers}: {_TEAMS[team]}", aria_current="step" if n == now else None)
        for n, (hammers, team) in enumerate(battle.slots)
    ]
    return (
        tag("div", tag("b", "Turn order, by hammers rolled"), slots, class_="rb-slots")
        if slots
        else None
    )


def _location(battle: Battle) -> Html | None:
    if (place := battle.location) is None:
        return None
    twists = {"Eagles": place.eagles, "Skulls": place.skulls}
    rules = (f" {symbol}: {twist.upshot.value}" for symbol, twist in twists.items() if twist)
    return tag("p", tag("b", f"{place.name}."), rules, class_="rb-hint")


def _pool(battle: Battle, action: Action) -> Html:
    kind = action.kind
    if action.target is not None:
        kind += ", mental" if action.mental else ", physical"
    return pool_html(
        f"{action.method.trait.title()} {kind}", actions.situation_of(battle, action).reasons
    )


def _combatant(battle: Battle, who: int) -> Html:
    fighter = battle.fighters[who]
    name = tag("div", tag("b", fighter.name), tag("span", _whereabouts(battle, who)))
    if battle.is_out(who) and fighter.team == FOES:
        return tag("div", name, class_="rb-combatant")
    held = attack.burdens(len(fighter.wounds), len(fighter.disorders))
    limits = attack.limits(fighter.character, battle.rulings)
    tracks = [f"{track.title()} {held[track]}/{limit}" for track, limit in limits.items()]
    cards = (
        tag("small", tag("b", f"{card.name}. "), card.rule, class_="rb-held")
        for card in fighter.cards
    )
    acting = not battle.day and battle.turn is not None and battle.turn.who == who
    return tag(
        "div",
        name,
        " · ".join([*tracks, f"Fatigue {fighter.fatigue}"]),
        tag("small", " ".join(_notes(battle, who, acting=acting))),
        cards,
        class_="rb-combatant",
        aria_current="true" if acting else None,
    )


def _whereabouts(battle: Battle, who: int) -> str:
    """The range to whoever is acting, or else to the nearest foe."""
    if battle.is_out(who):
        return "Out"
    if battle.day or not battle.foes(who):
        return ""
    if battle.turn and battle.turn.who == who:
        return "Acting"
    others = [battle.turn.who] if battle.turn else battle.foes(who)
    return BANDS[min(battle.band(who, other) for other in others)].title()


def _notes(battle: Battle, who: int, *, acting: bool) -> Iterator[str]:
    fighter = battle.fighters[who]
    yield f"{scores(fighter.character)}."
    if fighter.character.line:
        yield f"Take-out line {fighter.character.line}."
    if acting and (
        rolled := [element.title() for element in ELEMENTS if element in fighter.rolled]
    ):
        yield f"Has rolled {listed(rolled)}."
    for done, allies in (("Assisted", fighter.assisted_by), ("Sheltered", fighter.sheltered_by)):
        if names := [
            battle.fighters[ally].name for ally in sorted(allies) if not battle.is_out(ally)
        ]:
            yield f"{done} by {listed(names)}."
    yield from (upshot.value for upshot in fighter.pending)
