"""What just happened, and the pool that is about to be rolled."""

from collections.abc import Iterator
from itertools import groupby

from rules.core.dice import Die
from rules.core.game import Game
from rules.everhammer.panels.glyphs import glyph, pool_html
from rules.everhammer.tracker import actions
from rules.everhammer.tracker.state import Battle
from rules.everhammer.tracker.told import Told
from rules.widgets.drawn_dice import DieDrawing
from rules.widgets.markup import Content, Html, join, tag


def draw_die(die: Die, face: int) -> Html:
    return glyph(die.name, die.faces[face - 1])


def last_move(game: Game[Battle], draw: DieDrawing) -> Html:
    """Several rolls at once are told briefly. The journal has them in full."""
    is_brief = sum(not throw.roll.follows_on for throw in game.latest_throws) > 1
    return join(
        tag("div", _turns(game, draw, is_brief=is_brief), class_="rb-turns"), _pool(game.state)
    )


def _turns(game: Game[Battle], draw: DieDrawing, *, is_brief: bool) -> Iterator[Html]:
    """A paragraph for each roll: who made it, its dice, and what came of it."""
    throws = {id(throw.entry): throw for throw in game.latest_throws}
    for _, run in groupby(game.latest, lambda entry: entry.heading):
        entries = list(run)
        said: list[Content] = []
        has_roll = False
        for entry in entries:
            if throw := throws.get(id(entry)):
                dice = [draw(*each) for each in zip(throw.roll.dice, throw.faces, strict=True)]
                if not throw.roll.follows_on:
                    if has_roll:
                        yield tag("p", said)
                    said = [] if is_brief or has_roll else said
                    said += [tag("b", throw.roll.label), " "]
                said += [tag("span", dice, class_="rb-fell"), " "]
                has_roll = True
            else:
                text = entry.text
                said += [text.brief if is_brief and isinstance(text, Told) else str(text), " "]
        yield tag("p", said)


def _pool(battle: Battle) -> Html | None:
    if not (action := battle.turn and battle.turn.action):
        return None
    kind = action.kind
    if action.target is not None:
        kind += ", mental" if action.mental else ", physical"
    situation = actions.situation_of(battle, action)
    dice = tag("span", (glyph(die.name) for die in situation.pool.dice()), class_="rb-fell")
    return tag(
        "details",
        tag("summary", dice, " Why these dice?"),
        pool_html(f"{action.method.trait.title()} {kind}", situation.reasons),
        class_="rb-coming",
    )
