"""Size an encounter."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import HTML, Widget

from rules.core.errors import RulesError
from rules.core.words import percent
from rules.core.work import Progress, Work
from rules.storage.bench import SIZER_TARGETS, ToolSave
from rules.studies.sizing import NEAR_ENOUGH, Offer, size
from rules.widgets import controls
from rules.widgets.bench.tool import Tool
from rules.widgets.explorer import Explorer
from rules.widgets.markup import tag
from rules.widgets.saving.other_panel import OtherPanelsSave

_USUAL_TARGET = 80
_HEROES = [("The explorer's hero", False), ("Your hero from the play page", True)]
_OTHER_HERO = "These odds are for the explorer's hero. “Play it” uses your own, whose odds differ."


class Sizer(Tool):
    def __init__(self, explorer: Explorer[Any], play_page: str | None = None) -> None:
        super().__init__(explorer, "How often do you want to succeed?", "Find the nearest")
        self.offers: list[Offer[Any]] = []
        self._cards: list[_Card] = []
        self._grid = controls.box("rb-sides")
        self._target = controls.slider(
            "The chance that you want, in %", _USUAL_TARGET, *SIZER_TARGETS
        )
        self._whose = controls.dropdown("Which hero?", _HEROES)
        for control in (self._target, self._whose):
            self._inputs.watch(control)
        self._offer_heroes()
        self._bench.hero_changed.add(self._explorer_changed)
        self._play_page = play_page
        if play_page is not None:
            self._follow_players_hero()
        self._arrange("sizer", self._whose, self._target)

    def _follow_players_hero(self) -> None:
        if (page := self._bench.play) is None:
            raise RulesError("This explorer's answers are not fights, so none can be played.")
        self._inputs.shared.append(save := OtherPanelsSave(page.play))

        def follow() -> None:
            saved = save.contents.value if save.contents else None
            self._bench.set_players_hero(page.players_hero(saved))

        save.changed.add(follow)

    def _record(self) -> ToolSave[Any]:
        return ToolSave(target=self._target.value, for_player=self._whose.value)

    def _restore(self, record: ToolSave[Any]) -> None:
        self._target.value, self._whose.value = record.target or _USUAL_TARGET, record.for_player

    def _subject_of(self, fight: Any) -> Any:  # noqa: ANN401
        return self._with_players_hero(fight) if self._whose.value else fight

    def _with_players_hero(self, fight: Any) -> Any:  # noqa: ANN401
        hero = self._bench.players_hero
        return replace(fight, hero=hero) if hero else fight

    def _explorer_changed(self) -> None:
        super()._explorer_changed()
        self._offer_heroes()

    def _offer_heroes(self) -> None:
        controls.show(self._whose, self._bench.players_hero)
        for card, (fight, _) in zip(self._cards, self.offers, strict=False):
            card.show_hero(differs=self._with_players_hero(fight) != fight)

    def _find(self, fight: Any) -> Work[tuple[str, str, list[Widget]]]:  # noqa: ANN401
        adapter, target = self._adapter, self._target.value
        self.offers, reached = yield from size(adapter, fight, target / 100)
        nearest, (success, _) = self.offers[0]
        headline = f"against {adapter.opposition(nearest)}, you {self._odds(nearest, success)}."
        if reached:
            headline = f"The nearest to {target}%: {headline}"
        else:
            headline = (
                f"Nothing that the book tried comes within {NEAR_ENOUGH * 100:.0f} points of "
                f"{target}%. The nearest: {headline}"
            )
        self._cards += [self._card(n) for n in range(len(self._cards), len(self.offers))]
        for card, offer in zip(self._cards, self.offers, strict=False):
            self._fill_card(card, offer, "")
        self._offer_heroes()
        self._grid.children = [card.widget for card in self._cards[: len(self.offers)]]
        return headline, f"For {adapter.hero(nearest)}. {adapter.proviso}", [self._grid]

    def _fill_in(self) -> Iterator[Progress]:
        for card, offer in zip(self._cards, self.offers, strict=False):
            if other := (yield from self._adapter.other_tactic(offer.fight)):
                self._fill_card(card, offer, f"Your chance is {other}.")

    def _odds(self, fight: object, success: float) -> str:
        adapter = self._adapter
        return f"{adapter.goal} {percent(success)} of the time {adapter.tactic(fight)}".rstrip()

    def _fill_card(self, card: "_Card", offer: Offer[Any], other_tactic: str) -> None:
        fight, (success, cost) = offer
        price = f" That costs {cost}." if cost else ""
        lines = [f"You {self._odds(fight, success)}.{price}", other_tactic]
        playable = bool(self._play_page or self._bench.play_requested)
        card.show(self._adapter.opposition(fight), lines, playable=playable)

    def _card(self, place: int) -> "_Card":
        def send(to: Callable[[Any], object]) -> None:
            if place < len(self.offers):  # A press can arrive after its offer has gone.
                self._run(lambda: to(self.offers[place].fight))

        return _Card(
            explore=partial(send, self._explore),
            play=partial(send, lambda fight: self._play(self._with_players_hero(fight))),
            play_as_sized=partial(send, self._play),
        )

    def _explore(self, fight: object) -> None:
        self._explorer.take(fight)
        self._explorer.reveal()

    def _play(self, fight: object) -> None:
        if self._play_page and (page := self._bench.play):
            self._bridge.go_to(self._play_page, page.offer, self._explorer.record_of(fight))
        else:
            self._bench.play_requested.notify(fight)

    def _draw(self, state: object) -> None:
        super()._draw(state)
        if state is None:
            self.offers = []

    def _stands_for(self, fight: object) -> bool:
        """Taking up one offer leaves the others standing."""
        return super()._stands_for(fight) or any(fight == each.fight for each in self.offers)


class _Card:
    """One offer, and the buttons that send it on."""

    def __init__(
        self,
        *,
        explore: Callable[[], object],
        play: Callable[[], object],
        play_as_sized: Callable[[], object],
    ) -> None:
        self._words = HTML()
        self._play = controls.button("Play it", play)
        self._other_hero = controls.box(
            "rb-stack",
            HTML(tag("p", _OTHER_HERO, class_="rb-hint")),
            controls.button("Play as the explorer's hero", play_as_sized),
        )
        buttons = controls.box("rb-row", controls.button("Explore it", explore), self._play)
        self.widget = controls.box("rb-offer", self._words, buttons, self._other_hero)

    def show(self, opposition: str, lines: list[str], *, playable: bool) -> None:
        title = tag("b", opposition[0].upper() + opposition[1:])
        self._words.value = tag("div", tag("p", title), (tag("p", line) for line in lines if line))
        controls.show(self._play, playable)

    def show_hero(self, *, differs: bool) -> None:
        controls.show(self._other_hero, differs)


def sizer(explorer: Explorer[Any], *, play_page: str | None = None) -> Sizer:
    """A panel that finds the enemies that give a hero a chosen chance.

    Args:
        explorer: The main explorer of a combat chapter, whose fight it works on.
        play_page: The notebook, without its suffix, that “Play it” goes to. Without one, it goes
            to a play panel on this page that was given the same explorer.
    """
    return Sizer(explorer, play_page)
