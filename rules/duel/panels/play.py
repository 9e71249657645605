"""Playing a duel, against the book or a friend."""

from typing import cast

from rules.core.game import Game
from rules.core.words import percent
from rules.duel import advice, blows, story
from rules.duel.bench import DuelAdapter
from rules.duel.fight import Setup
from rules.duel.panels.form import PLAY_PAGE, TACTIC_LABELS, DuelForm
from rules.duel.panels.tables import SCORE_NOTE
from rules.duel.saves import EXPLORER, PLAY
from rules.duel.sides import ATTACKER, DEFENDER, NAMES, NO_DICE, SIDES, UNROLLED, Duel, Side
from rules.widgets.bench_link import SizerLink
from rules.widgets.charts import colours
from rules.widgets.explorer import Explorer
from rules.widgets.game_views import Health, fighter_card, replayer
from rules.widgets.markup import Html, tag
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView
from rules.widgets.table import Table

_PLAYERS: list[tuple[str, str | None]] = [
    ("A person", None),
    *((f"The book: {label.lower()}", tactic) for tactic, label in TACTIC_LABELS.items()),
]
_COLOURS = {ATTACKER: colours.BLUE, DEFENDER: colours.VERMILION}


def play_panel(explorer: Explorer[Setup] | None = None) -> Play[Duel]:
    """Play a duel.

    Args:
        explorer: An explorer on the same page, whose fight the panel can copy and whose sizer's
            offers it plays. Without one, it can copy whichever was last saved.
    """
    form = DuelForm("{}'s wounds", "{} is played by", _PLAYERS, first_tactics=(0, 1))
    form.offer_copy("Copy the explorer's duel", explorer or EXPLORER)
    view = PlayView(_scene, _headline, adapter=DuelAdapter())
    return Play(
        form, view, PLAY, SizerLink(explorer.bench if explorer else None, form.load, PLAY_PAGE)
    )


def _meeting(setup: Setup) -> str:
    return story.meeting(setup.start)


def _you(setup: Setup) -> str | None:
    """The reader's side, if they are playing against the book."""
    people = [name for side, name in NAMES.items() if setup.tactic(side) is None]
    return people[0] if len(people) == 1 else None


def _headline(game: Game[Duel]) -> str:
    setup = cast("Setup", game.setup)
    you = _you(setup)
    if game.ending == "both":
        return "You both fall, in the same round." if you else "Both fall, in the same round."
    if game.ending and you:
        return "You win!" if game.ending == you else "You fall: the book wins."
    if game.ending:
        return f"The {game.ending} wins!"
    chances = setup.plan.chances(game.state)
    if you:
        return f"Your chance to win from here is {percent(chances[you])}, if you play your best."
    attacker, defender = (percent(chances[name]) for name in NAMES.values())
    proviso = "" if setup.attacker_tactic else ", if both play their best"
    return f"From here the attacker wins {attacker} and the defender {defender}{proviso}."


def _scene(setup: Setup, game: Game[Duel]) -> Html:
    duel = game.state
    cards = (
        fighter_card(
            NAMES[side],
            NAMES[side].capitalize(),
            _player(setup, side),
            Health("Wounds left", left, full),
            _COLOURS[side],
        )
        for side, left, full in zip(SIDES, duel.wounds, setup.start.wounds, strict=True)
    )
    faces = _last_dice(game) if duel.dice == NO_DICE and game.started else duel.dice
    dice = (_die(duel, side, die) for side, die in zip(SIDES, faces, strict=True))
    return tag("div", cards, dice, _advice(setup, duel), class_="rb-scene rb-duel")


def _last_dice(game: Game[Duel]) -> list[int]:
    """The dice that ended the round just gone, which stay on the table until the next throw."""
    *others, last = game.move
    lying = game.undo().resume([others]).state.dice
    thrown = iter(() if isinstance(last.value, str) else last.value)
    return [next(thrown) if die == UNROLLED else die for die in lying]


def _player(setup: Setup, side: Side) -> str:
    if setup.tactic(side):
        return "The book"
    return "You" if _you(setup) else "A person"


def _die(duel: Duel, side: Side, die: int) -> Html:
    """A side's die as it lies, and the Advantage that it has left."""
    face = "not rolled" if die == UNROLLED else str(die)
    shown = tag(
        "b",
        "?" if die == UNROLLED else face,
        class_="rb-die",
        role="img",
        aria_label=f"The {NAMES[side]}'s die: {face}",
    )
    held = side * duel.advantage
    return tag("div", shown, f"Advantage +{held}" if held > 0 else None, class_="rb-hand")


def _advice(setup: Setup, duel: Duel) -> Html:
    """Folded away, so that it spoils nothing. Its room is always kept, so the buttons stay put."""
    hand = duel.hand
    if not hand.landed:
        due = duel.dice == NO_DICE and not blows.ending(duel.wounds)
        return tag(
            "p", "Your own dice? Type the attacker's first." if due else None, class_="rb-advice"
        )
    rows = [
        [story.option(hand, move), percent(score)]
        for move, score in advice.move_scores(setup, duel).items()
    ]
    table = Table("What each move is worth", ["Move", "Your score"], rows)
    best = story.option(hand, setup.plan.move(duel))
    return tag(
        "details",
        tag("summary", "Ask the book's advice"),
        tag("p", f"Best: {best.lower()}."),
        table.html(titled=False),
        SCORE_NOTE,
        class_="rb-advice",
    )


replay = replayer(_meeting)
