"""The controls that describe a fight for the tracker."""

from ipywidgets import Widget

from rules.core.errors import RulesError
from rules.everhammer import Rulings
from rules.everhammer.cards.deck import Pack
from rules.everhammer.cards.locations import LOCATIONS
from rules.everhammer.matchup import Matchup
from rules.everhammer.ranges import BANDS
from rules.everhammer.tracker.encounter import Encounter, encounter
from rules.widgets import controls
from rules.widgets.everhammer.roster import Roster
from rules.widgets.form import Form, Switchboard

_PARTY = ("Brannoch", "Isaude")
_FOES = {"Toll Captain": 1, "Cutpurse": 2}
_MOST_OF_A_KIND = 6
_OPENINGS = [("A fair fight", "melee"), ("An ambush", "ambush"), ("A war of words", "social")]


class EncounterForm(Form[Encounter]):
    """A tick for each player's character on the roster, and a count for each foe."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster = roster
        self._locations = Pack(LOCATIONS)
        self._ticks: dict[str, Widget] = {}
        self._counts: dict[str, Widget] = {}
        self._party, self._foes = controls.box("rb-side"), controls.box("rb-side")
        places = [("Nowhere special", None), *((place.name, place.name) for place in LOCATIONS)]
        self._start = self.watch(
            controls.dropdown("Starting range", controls.titled(BANDS), index=1)
        )
        self._opening = self.watch(controls.dropdown("It opens as", _OPENINGS))
        self._location = self.watch(controls.dropdown("Location", places))
        self._switches = Switchboard(Rulings, self.watch)
        self.main = [
            controls.box("rb-sides", self._party, self._foes),
            controls.box("rb-pairs", self._start, self._opening),
            self._location,
            controls.button("Draw a location", self._draw_location),
        ]
        self.extras = [self._switches.widget]
        self._list_roster()
        roster.follow(self._list_roster)

    def value(self) -> Encounter:
        party = [
            self._roster[name] for name in self._names(players=True) if self._ticks[name].value
        ]
        foes = [
            self._roster[name]
            for name in self._names(players=False)
            for _ in range(self._counts[name].value)
        ]
        return encounter(
            party,
            foes,
            self._switches.value(),
            start=self._start.value,
            opening=self._opening.value,
            location=self._location.value,
        )

    def load(self, match: Matchup) -> None:
        """Set up a one-on-one fight, as its odds suppose it. The foe joins the roster."""
        if match.hero.name not in self._names(players=True):
            raise RulesError(
                f"The tracker needs a player's character, and {match.hero.name} is not one."
            )
        with self.one_change():
            self._roster.add(match.foe)
            for name, tick in self._ticks.items():
                tick.value = name == match.hero.name
            for name, slider in self._counts.items():
                slider.value = int(name == match.foe.name)
            self._start.value, self._opening.value, self._location.value = "engaged", "melee", None
            self._switches.load(match.rulings)

    def _draw_location(self) -> None:
        self._location.value = self._locations.deal(1)[0].name

    def _names(self, *, players: bool) -> list[str]:
        names = (name for name, _ in self._roster.options())
        return [name for name in names if (self._roster[name].rank == "player") == players]

    def _list_roster(self) -> None:
        with self.one_change():
            for name in set(self._names(players=True)) - self._ticks.keys():
                tick = controls.checkbox(f"{name} is in the party", ticked=name in _PARTY)
                self._ticks[name] = self.watch(tick)
            for name in set(self._names(players=False)) - self._counts.keys():
                slider = controls.slider(f"Foes: {name}", _FOES.get(name, 0), 0, _MOST_OF_A_KIND)
                self._counts[name] = self.watch(slider)
            self._party.children = [self._ticks[name] for name in self._names(players=True)]
            self._foes.children = [self._counts[name] for name in self._names(players=False)]
