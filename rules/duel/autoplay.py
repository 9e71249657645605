"""What the big button does in a duel."""

from rules.core.game import Game
from rules.duel.sides import NO_DICE, Duel
from rules.duel.tactics import reroll_miss
from rules.play.autoplay import Autoplay, NextMove, choosing
from rules.storage.play import Preferences


class DuelAutoplay(Autoplay[Duel]):
    help = (
        "When you have Advantage, the big button rerolls your miss, or keeps your hit. It never "
        "looks at their die, so it is not always the best move.",
        "With real dice, type the attacker's first.",
    )

    def next_move(self, game: Game[Duel], preferences: Preferences) -> NextMove | None:
        """Keeping a miss would waste Advantage, and a better tactic would give the advice away."""
        if game.choice:
            return choosing(game, reroll_miss(game.state.hand, {}))
        return super().next_move(game, preferences)

    def follow_up(self, game: Game[Duel], preferences: Preferences) -> Game[Duel]:
        """The die that the reader has just picked up is thrown."""
        was_choice = isinstance(game.move[-1].value, str)
        is_picked_up = was_choice and game.state.dice != NO_DICE and game.next_roll
        return game.roll() if is_picked_up and not preferences.own_dice else game
