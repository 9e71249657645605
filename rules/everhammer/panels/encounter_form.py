"""The controls that describe a fight for the tracker."""

from collections import Counter
from dataclasses import replace

from ipywidgets import Widget

from rules.core.errors import RulesError
from rules.everhammer import Character
from rules.everhammer.cards.deck import Pack
from rules.everhammer.cards.decks import Decks, id_of
from rules.everhammer.matchup import Matchup
from rules.everhammer.panels.pickers import ODDS_SWITCHES
from rules.everhammer.panels.roster import CharactersInUse, Key, Roster
from rules.everhammer.ranges import BANDS
from rules.everhammer.saves import DECKS, FIGHT, MOST_OF_A_KIND, PLAY, RULINGS, Lineup
from rules.everhammer.tracker.encounter import Encounter
from rules.widgets import controls
from rules.widgets.bench_link import PlayPage
from rules.widgets.form import Form
from rules.widgets.ruling_controls import RulingControls
from rules.widgets.saving.override import Override

_PARTY = ("Brannoch", "Isaude")
_FOES: dict[Key, int] = {"Toll Captain": 1, "Cutpurse": 2}
_NOWHERE = [("Nowhere special", None)]
_OPENINGS = [("A fair fight", "melee"), ("An ambush", "ambush"), ("A war of words", "social")]
PLAY_PAGE = PlayPage(FIGHT, PLAY)


class EncounterForm(Form[Encounter]):
    """A tick for each player's character on the roster, and a count for each foe."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster = roster
        CharactersInUse(self, roster, "fight", self._in_the_fight, self._swap)
        self._decks = Override(self, DECKS, self._list_locations)
        self._order: list[Key] = []
        """As a link or a save had them, which the roster's own order may not be."""
        self._ticks: dict[Key, Widget] = {}
        self._counts: dict[Key, Widget] = {}
        self._party, self._foes = controls.box("rb-side"), controls.box("rb-side")
        self._start = self.watch(
            controls.dropdown("Starting range", controls.titled(BANDS), index=1)
        )
        self._opening = self.watch(controls.dropdown("Kind of fight", _OPENINGS))
        self._location = self.watch(controls.dropdown("Location", _NOWHERE))
        self._switches = RulingControls(self, RULINGS)
        self.main = [
            controls.box("rb-sides", self._party, self._foes),
            controls.box("rb-pairs", self._start, self._opening),
            self._location,
            controls.button("Draw a location", self._draw_location),
        ]
        self.extras = [self._switches.widget]
        self._list_locations(self._decks.value)
        self._list_roster()
        roster.changed.add(self._list_roster)

    def value(self) -> Encounter:
        return self.record().setup()

    def record(self) -> Lineup:
        return Lineup(
            self._side(players=True),
            self._side(players=False),
            self._switches.value(),
            self._start.value,
            self._opening.value,
            self._location.value,
            self._decks.value,
        )

    def take_on(self, match: Matchup) -> None:
        """Set up a one-on-one fight, as its odds suppose it. The foe is a guest on the roster."""
        if match.hero.rank != "player":
            raise RulesError(
                f"The tracker needs a player's character, and {match.hero.name} is not one."
            )
        sides = (match.hero,), (match.foe,)
        theirs = {switch: getattr(match.rulings, switch) for switch in ODDS_SWITCHES}
        rulings = replace(self._switches.value(), **theirs)
        with self.editing():
            self._put(Lineup(*sides, rulings, "engaged", "melee", None, self._decks.value))

    def _put(self, record: Lineup) -> None:
        party, foes = (Counter(map(self._roster.key_for, s)) for s in (record.party, record.foes))
        for key, tick in self._ticks.items():
            tick.value = key in party
        for key, slider in self._counts.items():
            slider.value = foes[key]
        self._order = [*party, *foes]
        self._decks.load(record.decks)
        self._start.value, self._opening.value = record.start, record.opening
        self._location.value = record.location
        self._switches.load(record.rulings)

    def _side(self, *, players: bool) -> tuple[Character, ...]:
        numbers = self._numbers(players=players).items()
        return tuple(self._roster.characters[key] for key, n in numbers for _ in range(n))

    def _numbers(self, *, players: bool) -> dict[Key, int]:
        """How many there are of each who is on a side, in order."""
        keys, side = self._keys(players=players), self._ticks if players else self._counts
        ordered = [*(key for key in self._order if key in keys), *keys]
        return {key: side[key].value for key in ordered if key in side and side[key].value}

    def _in_the_fight(self) -> list[Key]:
        return [*self._numbers(players=True), *self._numbers(players=False)]

    def _swap(self, guest: Key, own: Key | None) -> None:
        self._order = [own or key if key == guest else key for key in self._order]
        for side in (self._ticks, self._counts):
            if guest in side:
                if own in side:
                    side[own].value = side[guest].value
                side[guest].value = type(side[guest].value)(0)

    def _list_locations(self, decks: Decks) -> None:
        ids = {each.name: id_of("locations", each) for each in decks.dealt_locations}
        self._locations = Pack(list(ids.values()))
        controls.offer(self._location, [*_NOWHERE, *ids.items()])

    def _draw_location(self) -> None:
        self._location.value = self._locations.deal(1)[0]

    def _keys(self, *, players: bool) -> list[Key]:
        characters = self._roster.characters.items()
        return [key for key, each in characters if (each.rank == "player") == players]

    def _list_roster(self) -> None:
        players, foes, names = (
            self._keys(players=True),
            self._keys(players=False),
            self._roster.names,
        )
        with self.updating():
            for key in players:
                if key not in self._ticks:
                    self._ticks[key] = self.watch(controls.checkbox("", ticked=key in _PARTY))
                self._ticks[key].description = f"{names[key]} is in the party"
            for key in foes:
                if key not in self._counts:
                    slider = controls.slider("", _FOES.get(key, 0), 0, MOST_OF_A_KIND)
                    self._counts[key] = self.watch(slider)
                self._counts[key].description = f"Foes: {names[key]}"
            self._party.children = [self._ticks[key] for key in players]
            self._foes.children = [self._counts[key] for key in foes]
