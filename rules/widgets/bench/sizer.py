"""Size an encounter."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, Widget

from rules.core.words import percent
from rules.core.work import Work
from rules.storage.bench import SIZER_TARGETS, Question
from rules.studies.sizing import NEAR_ENOUGH, Offer, size
from rules.widgets import controls
from rules.widgets.bench.tool import Tool
from rules.widgets.explorer import Explorer
from rules.widgets.markup import tag

_USUAL_TARGET = 80


class Sizer(Tool):
    def __init__(self, explorer: Explorer[Any]) -> None:
        super().__init__(explorer, "How often do you want to succeed?", "Find the nearest")
        self.offers: list[Offer[Any]] = []
        self._cards: list[_Card] = []
        self._grid = controls.box("rb-sides")
        self._target = controls.slider(
            "The chance that you want, in %", _USUAL_TARGET, *SIZER_TARGETS
        )
        self._target.observe(lambda _change: self._ask_again(), "value")
        self._arrange("sizer", self._target)

    def _question(self) -> Question[Any]:
        return Question(target=self._target.value)

    def _pose(self, question: Question[Any]) -> None:
        self._target.value = question.target or _USUAL_TARGET

    def _find(self, fight: Any) -> Work[tuple[str, str, list[Widget]]]:  # noqa: ANN401
        arena, target = self._arena, self._target.value
        self.offers, reached = yield from size(arena, fight, target / 100)
        nearest, (success, _) = self.offers[0]
        headline = (
            f"against {arena.opposition(nearest)}, you {arena.goal} {percent(success)} of the time."
        )
        if reached:
            headline = f"The nearest to {target}%: {headline}"
        else:
            headline = (
                f"Nothing that the book tried comes within {NEAR_ENOUGH * 100:.0f} points of "
                f"{target}%. The nearest: {headline}"
            )
        self._cards += [self._card(n) for n in range(len(self._cards), len(self.offers))]
        for card, (offered, (success, cost)) in zip(self._cards, self.offers, strict=False):
            price = f" That costs {cost}." if cost else ""
            card.show(
                arena.opposition(offered),
                f"You {arena.goal} {percent(success)} of the time.{price}",
                playable=self._bench.play is not None,
            )
        self._grid.children = [card.widget for card in self._cards[: len(self.offers)]]
        return headline, f"For {arena.hero(nearest)}. {arena.proviso}", [self._grid]

    def _card(self, place: int) -> "_Card":
        def send(to: Callable[[Any], object]) -> None:
            if place < len(self.offers):  # A press can arrive after its offer has gone.
                self._attempt(lambda: to(self.offers[place].fight))

        return _Card(partial(send, self._explore), partial(send, self._play))

    def _explore(self, fight: object) -> None:
        self._bench.load(fight)
        self._explorer.reveal()

    def _play(self, fight: object) -> None:
        assert self._bench.play
        self._bench.play(fight)

    def _clear(self) -> None:
        super()._clear()
        self.offers = []

    def _stands_for(self, fight: object) -> bool:
        """Taking up one offer leaves the others standing."""
        return super()._stands_for(fight) or any(fight == each.fight for each in self.offers)


class _Card:
    """One offer, and the buttons that send it on."""

    def __init__(self, explore: Callable[[], object], play: Callable[[], object]) -> None:
        self._words = HTML()
        self._play = controls.button("Play it", play)
        buttons = controls.box("rb-row", controls.button("Explore it", explore), self._play)
        self.widget = controls.box("rb-offer", self._words, buttons)

    def show(self, opposition: str, odds: str, *, playable: bool) -> None:
        title = tag("b", opposition[0].upper() + opposition[1:])
        self._words.value = tag("div", tag("p", title), tag("p", odds))
        controls.show(self._play, playable)


def sizer(explorer: Explorer[Any]) -> Sizer:
    """Find the enemies that give the explorer's hero a chosen chance."""
    return Sizer(explorer)
