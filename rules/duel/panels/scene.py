"""The two duellists, their dice as they lie, and the book's advice."""

from rules.core.dice import D6
from rules.core.game import Game
from rules.core.words import percent
from rules.duel import advice, story
from rules.duel.campaign import names_in, yielder
from rules.duel.fight import BOTH_ROLL, REROLLS, Setup
from rules.duel.sides import ATTACKER, DEFENDER, NAMES, NO_DICE, SIDES, UNROLLED, Duel, Pair, Side
from rules.widgets.charts import colours
from rules.widgets.drawn_dice import drawn_die
from rules.widgets.game_views import Health, fighter_card
from rules.widgets.markup import Html, tag

_COLOURS = {ATTACKER: colours.BLUE, DEFENDER: colours.VERMILION}
_YIELDING = (
    "A side that is taken out of the fight gives up, and the other wins. "
    "The duel goes on if somebody steps in for it."
)


def scene(setup: Setup, game: Game[Duel]) -> Html:
    duel = game.state
    cards = (
        fighter_card(
            NAMES[side],
            name,
            _player(setup, side),
            Health("Wounds left", duel.left(side), setup.start.left(side)),
            _COLOURS[side],
        )
        for side, name in names_in(setup).items()
    )
    faces = _last_dice(game) if duel.dice == NO_DICE else duel.dice
    hands = (_hand(game, side, face) for side, face in zip(SIDES, faces, strict=True))
    return tag("div", cards, hands, _help(setup, game), class_="rb-scene rb-duel")


def readers_side(setup: Setup) -> Side | None:
    """If they are playing against the book."""
    people = [side for side in SIDES if setup.tactic(side) is None]
    return people[0] if len(people) == 1 else None


def _player(setup: Setup, side: Side) -> str:
    player = "the book" if setup.tactic(side) else "you" if readers_side(setup) else "a person"
    is_named = names_in(setup)[side].lower() != NAMES[side]
    return (f"{NAMES[side]}: {player}" if is_named else player).capitalize()


def _last_dice(game: Game[Duel]) -> Pair:
    """The dice of the round just gone, which stay on the table until the next throw."""
    rerolled: dict[Side, int] = {}
    while game.started:
        for _, roll, faces in reversed(game.latest_throws):
            if roll is BOTH_ROLL:
                return rerolled.get(ATTACKER, faces[0]), rerolled.get(DEFENDER, faces[1])
            rerolled.setdefault(ATTACKER if roll is REROLLS[ATTACKER] else DEFENDER, faces[0])
        game = game.undo()
    return NO_DICE


def _hand(game: Game[Duel], side: Side, face: int) -> Html:
    """A side's die, and the Advantage that it has left."""
    duel = game.state
    is_spent = face != UNROLLED and duel.dice == NO_DICE
    die = tag(
        "span",
        "?" if face == UNROLLED else drawn_die(D6[0], face),
        class_="rb-lying rb-spent" if is_spent else "rb-lying",
        role="img",
        aria_label=f"The {NAMES[side]}'s die: {face or 'not rolled'}",
    )
    words = tag("span", f"Advantage +{duel.held(side)}") if duel.held(side) else None
    if yielder(game) == side:
        words = tag("span", "Yields", data_rule=_YIELDING, data_origin="house")
    return tag("div", die, words, class_="rb-hand")


def _help(setup: Setup, game: Game[Duel]) -> Html | None:
    """The advice opens only when it is tapped, so that it spoils nothing."""
    duel = game.state
    if not game.choice:
        hint = "Your own dice? Type the attacker's first."
        return None if game.started else tag("p", hint, class_="rb-hint")
    lines = [
        f"Best: {story.option(duel.hand, setup.plan.move(duel)).lower()}.\n",
        *(
            f"{story.option(duel.hand, move)}: {percent(score)}"
            for move, score in advice.move_scores(setup, duel).items()
        ),
        "\nEach is your chance to win, plus half the chance that both fall.",
    ]
    return tag("p", "Ask the book's advice", class_="rb-advice", data_rule="\n".join(lines))
