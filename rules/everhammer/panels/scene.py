"""How everybody stands, small enough for a phone."""

from collections.abc import Iterator

from rules.core.game import Game
from rules.core.words import count, listed
from rules.everhammer import attack
from rules.everhammer.campaign import key_of
from rules.everhammer.cards.injury import Injury
from rules.everhammer.character import ELEMENTS
from rules.everhammer.initiative import FOES, PARTY
from rules.everhammer.panels.sheet import scores
from rules.everhammer.ranges import BANDS
from rules.everhammer.tracker.encounter import Encounter
from rules.everhammer.tracker.state import Battle
from rules.widgets.markup import Content, Html, join, tag

_TEAMS = {PARTY: "Party", FOES: "Foes"}


def scene(_setup: Encounter, game: Game[Battle]) -> Html:
    battle = game.state
    teams = (
        tag(
            "div",
            (_combatant(battle, who) for who in battle.team(team)),
            role="group",
            aria_label=title,
        )
        for team, title in _TEAMS.items()
        if team == PARTY or not battle.day
    )
    top = [] if battle.day else [*_slots(battle), *_location(battle)]
    return join(
        tag("div", top, class_="rb-slots") if top else None, tag("div", teams, class_="rb-teams")
    )


def _slots(battle: Battle) -> Iterator[Html]:
    slot = battle.next_slot - 1 if battle.turn else battle.next_slot
    now = slot if battle.round else None
    if battle.slots:
        yield tag("b", "Slots")
    for n, (hammers, team) in enumerate(battle.slots):
        current = "step" if n == now else None
        yield tag("span", _TEAMS[team], title=count(hammers, "hammer"), aria_current=current)


def _location(battle: Battle) -> Iterator[Html]:
    if place := battle.location:
        twists = {"Eagles": place.eagles, "Skulls": place.skulls}
        rules = [f"{symbol}: {twist or 'As usual.'}" for symbol, twist in twists.items()]
        yield tag("b", place.name, data_rule=" ".join([place.flavour, *rules]).strip())


def _combatant(battle: Battle, who: int) -> Html:
    fighter = battle.fighters[who]
    is_out = battle.is_out(who)
    acting = not battle.day and battle.turn is not None and battle.turn.who == who
    name = tag("b", fighter.name, class_="rb-name")
    details: Content = None
    if fighter.team == PARTY or not is_out:
        marks = [*map(_card, fighter.cards), *_marks(battle, who)]
        details = [
            tag("div", _tracks(battle, who)),
            tag("div", marks, class_="rb-held") if marks else None,
            tag("small", " ".join(_notes(battle, who, acting=acting))),
        ]
    return tag(
        "div",
        tag("div", name, tag("span", _whereabouts(battle, who))),
        details,
        class_="rb-combatant rb-out" if is_out else "rb-combatant",
        aria_current="true" if acting else None,
        data_fighter=key_of(battle, who),
    )


def _tracks(battle: Battle, who: int) -> Iterator[Html]:
    """Disorders are left out until there is one."""
    fighter = battle.fighters[who]
    held = attack.burdens(len(fighter.wounds), len(fighter.disorders))
    for track, limit in attack.limits(fighter.character, battle.rulings).items():
        if held[track] or track != "disorders":
            yield tag("span", f"{track.title()} {held[track]}/{limit}")
    yield tag("span", f"Fatigue {fighter.fatigue}")


def _card(card: Injury) -> Html:
    rule = f"{card.rule} {card.flavour}".strip() or "See the card that you drew."
    return tag("span", card.name, data_rule=rule)


def _marks(battle: Battle, who: int) -> Iterator[Html]:
    """What waits for their next roll, or for the next attack on them."""
    fighter = battle.fighters[who]
    for done, allies in (("Assisted", fighter.assisted_by), ("Sheltered", fighter.sheltered_by)):
        if names := [battle.fighters[n].name for n in sorted(allies) if not battle.is_out(n)]:
            yield tag("span", done, data_rule=f"{done} by {listed(names)}.")
    for upshot in fighter.pending:
        yield tag("span", upshot.name.replace("_", " ").capitalize(), data_rule=upshot.value)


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
    """For a screen that has room."""
    fighter = battle.fighters[who]
    yield f"{scores(fighter.character)}."
    if fighter.character.line:
        yield f"Take-out line {fighter.character.line}."
    if acting and (rolled := [each.title() for each in ELEMENTS if each in fighter.rolled]):
        yield f"Has rolled {listed(rolled)}."
