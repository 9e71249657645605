"""The best move for each pair of dice."""

from rules.core.errors import one_of
from rules.core.words import count
from rules.duel import Rulings, advice, moves
from rules.duel.blows import ADVANTAGES, FACES
from rules.duel.fight import USUAL_WOUNDS, Setup
from rules.duel.panels.tables import FACE_LABELS
from rules.duel.sides import NAMES, Hand
from rules.duel.tactics import RULE_OF_THUMB
from rules.widgets.charts import Word, WordMap, colours

_MOVES = {
    moves.KEEP: Word("Keep", "leave the dice", colours.pale(colours.GREY)),
    moves.REROLL_OWN: Word("Mine", "reroll my die", colours.pale(colours.BLUE)),
    moves.REROLL_OTHER: Word("Theirs", "reroll their die", colours.pale(colours.ORANGE)),
    moves.SURE_HIT: Word("Hit", "buy a sure hit", colours.pale(colours.GREEN)),
    moves.PARRY: Word("Parry", "make their hit a miss", colours.pale(colours.PURPLE)),
}


def move_chart(
    attacker_wounds: int = USUAL_WOUNDS,
    defender_wounds: int = USUAL_WOUNDS,
    advantage: int = 1,
    rulings: Rulings | None = None,
) -> WordMap:
    """The best move for every pair of dice, against best play.

    Args:
        attacker_wounds: How many more wounds the attacker can take.
        defender_wounds: The same, for the defender.
        advantage: The attacker's Advantage or, if negative, the defender's. It cannot be 0.
        rulings: The rulings to read the dice by. The defaults, if there are none.
    """
    setup = Setup(attacker_wounds, defender_wounds, advantage, Rulings.or_defaults(rulings))
    return best_move_map(setup, one_of("Advantage", setup.advantage, [n for n in ADVANTAGES if n]))


def best_move_map(setup: Setup, advantage: int) -> WordMap:
    """The map for a duel's wounds, with a box round each move that the rule of thumb misses."""
    hand = Hand(advantage)
    best = advice.first_moves(setup, advantage)
    by_thumb = advice.first_moves(setup, advantage, RULE_OF_THUMB)
    own, other = setup.start.wounds[:: hand.holder]
    boxed = [
        (FACES.index(attacker), FACES.index(defender))
        for (attacker, defender), move in best.items()
        if move != by_thumb[attacker, defender]
    ]
    thumb = "A box marks where the rule of thumb differs" if boxed else "The rule of thumb agrees"
    return WordMap(
        title=f"The {NAMES[hand.holder]}'s best move {'with' if setup.advantage else 'if given'} "
        f"Advantage +{abs(advantage)}, and {count(own, 'wound')} left against {other}. {thumb}.",
        x_title="Attacker's die",
        y_title="Defender's die",
        x_labels=FACE_LABELS,
        y_labels=FACE_LABELS,
        rows=[[_MOVES[best[attacker, defender]] for attacker in FACES] for defender in FACES],
        boxed=boxed,
        wide=True,
    )
