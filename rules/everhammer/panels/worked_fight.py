"""A fight as a worked example: its log, with every roll drawn as dice."""

from collections.abc import Iterator

from rules.core.game import Game
from rules.everhammer.dice import tally
from rules.everhammer.panels.glyphs import glyph
from rules.everhammer.throw import Fallen
from rules.everhammer.tracker.state import Battle
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage


def worked_step(
    title: str, comment: str, game: Game[Battle], *, since: Game[Battle], tallied: bool = True
) -> Passage:
    """What happened between two moments of a fight, after a comment that explains it.

    With `tallied`, the hammers and swords of each roll are counted under its dice.
    """
    parts = list(_parts(_moments(game, since), tallied=tallied))
    html = tag(
        "div",
        tag("p", tag("b", f"{title}. "), comment),
        tag("div", (part.html for part in parts)),
        class_="rb-worked",
    )
    return Passage(html, "\n".join([f"{title}. {comment}", *(part.text for part in parts)]))


def _moments(game: Game[Battle], since: Game[Battle]) -> list[Game[Battle]]:
    """The game after each move that was made since then."""
    return [*_moments(game.undo(), since), game] if game.steps > since.steps else []


def _parts(moments: list[Game[Battle]], *, tallied: bool) -> Iterator[Passage]:
    faces: list[str] = []
    for game in moments:
        said = [entry.text for entry in game.latest]
        thrown, roll = game.move[0].value, game.undo().next_roll
        if roll and not isinstance(thrown, str):
            fallen = tuple(
                (die.name, die.faces[number - 1])
                for die, number in zip(roll.dice, thrown, strict=True)
            )
            # The log's first line names the faces, so the picture takes its place.
            yield Passage(_dice(roll.label, fallen), said.pop(0))
            faces = [*(faces if roll.follows_on else ()), *(face for _, face in fallen)]
            if said and tallied:
                symbols = tally(faces)
                said[0] = f"Hammers: {symbols.hammers}. Swords: {symbols.swords}. {said[0]}"
        yield from (Passage(tag("p", words), words) for words in said)


def _dice(label: str, fallen: Fallen) -> Html:
    dice = tag("div", (glyph(*die) for die in fallen), class_="rb-glyphs")
    return tag("div", tag("b", label), dice)
