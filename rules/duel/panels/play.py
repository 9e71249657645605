"""Playing a duel, against the book or a friend."""

from typing import cast

from rules.core.game import Game
from rules.core.words import percent
from rules.duel import story
from rules.duel.autoplay import DuelAutoplay
from rules.duel.bench import DuelAdapter
from rules.duel.campaign import NEWCOMERS, yielder
from rules.duel.fight import Setup
from rules.duel.glossary import DEFINITIONS
from rules.duel.panels.form import PLAY_PAGE, TACTIC_LABELS, DuelForm
from rules.duel.panels.scene import readers_side, scene
from rules.duel.saves import EXPLORER, PLAY
from rules.duel.sides import NAMES, Duel
from rules.widgets.bench_link import SizerLink
from rules.widgets.explorer import Explorer
from rules.widgets.game_views import replayer
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView

_PLAYERS: list[tuple[str, str | None]] = [
    ("A person", None),
    *((f"The book: {label.lower()}", tactic) for tactic, label in TACTIC_LABELS.items()),
]
_DEFINED = {each.term: each for each in DEFINITIONS}
_TERMS = (
    # “Attacker” is in almost every sentence, and needs no explaining there.
    *(each for each in DEFINITIONS if each.term != "Attacker"),
    *(_DEFINED["Certainty"]._replace(term=term) for term in ("Sure hit", "Parry")),
)


def play_panel(explorer: Explorer[Setup] | None = None) -> Play[Duel]:
    """Play a duel.

    Args:
        explorer: An explorer on the same page, whose fight the panel can copy and whose sizer's
            offers it plays. Without one, it can copy whichever was last saved.
    """
    form = DuelForm("{}'s wounds", "{} is played by", _PLAYERS, first_tactics=(0, 1))
    form.offer_copy("Copy the explorer's duel", explorer or EXPLORER)
    view = PlayView(
        scene, _headline, DuelAutoplay(), _TERMS, lambda: NEWCOMERS, adapter=DuelAdapter()
    )
    return Play(
        form, view, PLAY, SizerLink(explorer.bench if explorer else None, form.load, PLAY_PAGE)
    )


def _meeting(setup: Setup) -> str:
    return story.meeting(setup.start)


def _headline(game: Game[Duel]) -> str:
    setup = cast("Setup", game.setup)
    you = NAMES[side] if (side := readers_side(setup)) else None
    if game.ending == "both":
        return "You both fall, in the same round." if you else "Both fall, in the same round."
    if game.ending and you:
        lost = "yield" if yielder(game) else "fall"
        return "You win!" if game.ending == you else f"You {lost}: the book wins."
    if game.ending:
        return f"The {game.ending} wins!"
    chances = setup.plan.chances(game.state)
    if you:
        return f"Your chance to win from here is {percent(chances[you])}, if you play your best."
    attacker, defender = (percent(chances[name]) for name in NAMES.values())
    lead = "From here" if setup.attacker_tactic else "With best play,"
    return f"{lead} the attacker wins {attacker} and the defender {defender}."


replay = replayer(_meeting)
