"""Everything that a reader can call says what it does, and explains each of its arguments."""

import importlib
import inspect
import re
from typing import get_origin, get_type_hints

import pytest

from tests.test_package import PUBLIC


def methods_of(kind):
    for name, member in inspect.getmembers(kind, inspect.isroutine):
        if not name.startswith("_") and is_ours(member):
            yield member


def is_ours(thing):
    """Whether it is a class or a function of this package. A property is neither."""
    is_code = inspect.isclass(thing) or inspect.isfunction(thing) or inspect.ismethod(thing)
    return is_code and thing.__module__.startswith("rules.")


def callables_of(module):
    """Its public functions and classes, and the methods of those classes and of what is returned.

    A panel is for showing, so the methods of those that `rules.widgets` returns are not public.
    """
    for thing in filter(is_ours, (getattr(module, name) for name in module.__all__)):
        yield thing
        if inspect.isclass(thing):
            yield from methods_of(thing)
        elif not module.__name__.startswith("rules.widgets"):
            returned = get_type_hints(thing)["return"]
            yield from methods_of(get_origin(returned) or returned)


CALLABLES = {
    f"{thing.__module__}.{thing.__qualname__}": thing
    for name in PUBLIC
    for thing in callables_of(importlib.import_module(name))
}


def parameters_of(thing):
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return []
    return [name for name in inspect.signature(thing).parameters if name != "self"]


def explained_in(docstring):
    _, _, section = inspect.cleandoc(docstring).partition("\nArgs:\n")
    return re.findall(r"^    \**(\w+): \S", section, re.MULTILINE)


@pytest.mark.parametrize("name", CALLABLES)
def test_each_argument_is_explained_in_order(name):
    thing = CALLABLES[name]
    assert thing.__doc__
    assert explained_in(thing.__doc__) == parameters_of(thing)


def test_the_search_reaches_methods_and_panels():
    assert CALLABLES.keys() >= {
        "rules.core.game.Game.roll",
        "rules.core.rulings.Switches.or_defaults",
        "rules.dever.fleeing.FleeAdvice.should_flee",
        "rules.duel.panels.move_chart.move_chart",
        "rules.one_hero.combatants.Hero",
    }
