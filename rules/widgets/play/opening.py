"""What the play screen says until a fight's first move."""

from rules.play.session import PlaySession
from rules.storage.journal import fullness

_NEARLY_FULL = 0.9


def opening(session: PlaySession) -> str:
    fight, last = session.fight, session.earlier[-1] if session.earlier else None
    if fullness(session.journal) > _NEARLY_FULL:
        return "The journal is nearly full. Export it, then empty it to make room."
    if not last:
        return fight.adapter.opening(fight.game.setup, fight.game.state)
    if not last.replaced:
        return "This is a new fight. Undo goes back to the last one."
    hero = getattr(fight.recipe, "hero", None)
    but = ", except for your hero" if hero and hero == last.replaced.value.hero else ""
    back = "the old one, and the fight that you were playing" if last.steps else "the old one"
    return f"The suggested fight has replaced your set-up{but}. Undo brings back {back}."
