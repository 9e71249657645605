"""The hero is on the form and in the fight. These keep the two the same person."""

from dataclasses import fields, replace
from typing import Any

from rules.play.fight import LiveFight
from rules.play.session import PlaySession
from rules.widgets.form import Form


def follow_edit(form: Form[Any], before: LiveFight, after: LiveFight) -> None:
    """A score that the GM has changed, or changed back, holds for later fights too."""
    old, new = (getattr(each.game.setup, "hero", None) for each in (before, after))
    if old and new and old != new and before.game.seed == after.game.seed:
        names = (field.name for field in fields(new))
        changes = {
            name: getattr(new, name) for name in names if getattr(old, name) != getattr(new, name)
        }
        record = form.accepted()
        with form.quietly():
            form.restore(replace(record, hero=replace(record.hero, **changes)))


def as_edited(fight: LiveFight) -> Any:  # noqa: ANN401 - each system has its own kind.
    """Its recipe, with the hero as the GM has left them."""
    hero = getattr(fight.game.setup, "hero", None)
    return replace(fight.recipe, hero=hero) if hero else fight.recipe


def keep_identity(form: Form[Any], mine: Any, session: PlaySession) -> bool:  # noqa: ANN401 - a `Hero`.
    """After a fight is loaded from elsewhere. Says whether its hero is `mine`, as they now stand.

    If so, they keep their full scores. If not, they keep only their name.
    """
    record = form.record()
    if mine is None:
        return False
    loaded = replace(record.hero, name=mine.name)
    is_mine = loaded == (session.wounded_hero(replace(record, hero=mine)) or mine)
    form.restore(replace(record, hero=mine if is_mine else loaded))
    return bool(is_mine)
