"""A system's campaigns. The open one is its slot's value, and the others are set aside."""

from dataclasses import replace
from itertools import count
from typing import Any

from rules.core import errors
from rules.core.errors import MAX_NAME, RulesError
from rules.storage.limits import MAX_SET_ASIDE
from rules.storage.play import PlaySave
from rules.storage.slot import SetAside, SlotContents

Campaign = SetAside[PlaySave[Any]]
Campaigns = SlotContents[PlaySave[Any]]

_ROOM_FOR_A_NUMBER = 4


def name_of(save: PlaySave[Any], noun: str) -> str:
    hero = getattr(save.form, "hero", None)
    return hero.name if hero else save.name or f"Your {noun}"


def renamed(save: PlaySave[Any], name: str) -> PlaySave[Any]:
    """A hero's new name holds in the fight in hand too."""
    name = errors.name("The name", name)
    if not hasattr(save.form, "hero"):
        return replace(save, name=name)

    def with_name(recipe: Any) -> Any:  # noqa: ANN401 - each system has its own kind.
        return replace(recipe, hero=replace(recipe.hero, name=name))

    fights = tuple(
        replace(each, played=replace(each.played, recipe=with_name(each.played.recipe)))
        for each in save.fights
    )
    return replace(save, form=with_name(save.form), fights=fights)


def free_name(campaigns: Campaigns, name: str, noun: str) -> str:
    taken = {name_of(each, noun) for each in campaigns.values}
    stem = name[: MAX_NAME - _ROOM_FOR_A_NUMBER]
    names = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in names if each not in taken)


def the_open_one(campaigns: Campaigns) -> Campaign:
    return SetAside("", campaigns.value, campaigns.borrowed)


def with_open(campaigns: Campaigns, campaign: Campaign) -> Campaigns:
    """One more. The one that was open comes first among the others."""
    if len(campaigns.aside) >= MAX_SET_ASIDE:
        raise RulesError(
            f"A system holds {MAX_SET_ASIDE + 1} campaigns. "
            "To make room, save one to a file and delete it."
        )
    others = (the_open_one(campaigns), *campaigns.aside)
    return SlotContents(campaign.value, campaign.borrowed, others)


def switched_to(campaigns: Campaigns, place: int) -> Campaigns:
    others = list(campaigns.aside)
    wanted = others.pop(place)
    return with_open(replace(campaigns, aside=tuple(others)), wanted)


def without_open(campaigns: Campaigns, blank: PlaySave[Any]) -> Campaigns:
    """The next one opens, or a `blank` one if that was the last."""
    wanted, *others = campaigns.aside or [SetAside("", blank)]
    return SlotContents(wanted.value, wanted.borrowed, tuple(others))
