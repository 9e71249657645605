"""The controls that describe a character."""

from ipywidgets import Widget

from rules.everhammer import Character, Power
from rules.everhammer.cards.deck import Pack
from rules.everhammer.character import (
    ELEMENTS,
    MAX_ELEMENT,
    MAX_MAGIC,
    MAX_TAKE_OUT,
    POWER_POINTS,
    STORY_IMAGES,
)
from rules.everhammer.content import CARDS
from rules.everhammer.panels.sheet import RANK_NAMES, USE_NAMES
from rules.everhammer.ranges import BANDS
from rules.everhammer.saves import DECKS
from rules.widgets import controls
from rules.widgets.fields import Fields, Watch
from rules.widgets.form import Form

_BLANK = Character("Newcomer", fire=5, earth=4, air=4, water=4)
_PLAIN_FIELDS = ("name", "rank", "reach", "take_out", "magic", "magic_element", *ELEMENTS)
_TEXT_FIELDS = ("free_power", "virtue", "fault", "fate")


def _named(names: dict[str, str]) -> list[tuple[str, str]]:
    return [(words, value) for value, words in names.items()]


class _PowerControls:
    def __init__(self, number: int, watch: Watch) -> None:
        self._unnamed = title = f"Power {number}"
        self._fields = Fields(
            watch,
            name=controls.text(f"{title}: name"),
            frequent=controls.checkbox(f"{title} is Frequent", ticked=True),
            versatile=controls.checkbox(f"{title} is Versatile"),
            major=controls.slider(f"{title}: levels of Major", 0, 0, POWER_POINTS),
            use=controls.dropdown(f"{title} is for", _named(USE_NAMES)),
            reach=controls.dropdown(f"{title}: range", controls.titled(BANDS)),
        )
        *first, use, reach = self._fields.values()
        self.widget = controls.box("rb-side", *first, controls.box("rb-pairs", use, reach))

    def value(self) -> Power:
        values = self._fields.read()
        return Power(values.pop("name").strip() or self._unnamed, **values)

    def load(self, power: Power) -> None:
        self._fields.load(power)


class CharacterForm(Form[Character]):
    """All that a character sheet holds."""

    def __init__(self) -> None:
        super().__init__()
        self._decks = self.use(DECKS)
        self._decks.changed.add(self._shuffle)
        self._shuffle()
        at = self._fields = {
            "name": controls.text("Name"),
            "rank": controls.dropdown("Kind of character", _named(RANK_NAMES)),
            **{e: controls.slider(e.title(), 1, 1, MAX_ELEMENT) for e in ELEMENTS},
            "magic": controls.slider("Magic", 0, 0, MAX_MAGIC),
            "magic_element": controls.dropdown("Magic is linked to", controls.titled(ELEMENTS)),
            "take_out": controls.slider(
                "Take-out line (0 means none, or 1 for a henchman)", 0, 0, MAX_TAKE_OUT
            ),
            "reach": controls.dropdown("Weapon range", controls.titled(BANDS)),
            "free_power": controls.text("0-point power"),
            **{card: controls.text(card.title()) for card in ("virtue", "fault", "fate")},
        }
        self._specialties = {e: controls.text(f"{e.title()} specialty") for e in ELEMENTS}
        self._story = controls.text("Back story", long=True)
        self._count = controls.slider("How many powers you buy", 0, 0, POWER_POINTS)
        self._powers: list[_PowerControls] = []
        self._power_boxes = controls.box("rb-sides")
        for control in (self._count, at["rank"], at["magic"]):
            control.observe(self._arrange, "value")
        for control in (*at.values(), *self._specialties.values(), self._story, self._count):
            self.watch(control)

        self.main = [
            controls.box("rb-pairs", at["name"], at["rank"]),
            controls.box(
                "rb-sides", *(at[key] for key in (*ELEMENTS, "magic", "magic_element", "take_out"))
            ),
        ]
        self.extras = [
            controls.fold(
                "Specialties and weapon",
                controls.box("rb-sides", *self._specialties.values(), at["reach"]),
            ),
            controls.fold("Powers", at["free_power"], self._count, self._power_boxes),
            controls.fold(
                "Virtue, Fault, Fate and story",
                controls.button("Draw three fortune cards", self._draw_fortunes),
                *(at[card] for card in ("virtue", "fault", "fate")),
                controls.button("Draw five images", self._draw_images),
                self._story,
            ),
        ]
        self.load(_BLANK)

    def value(self) -> Character:
        return Character(
            **{key: self._fields[key].value for key in _PLAIN_FIELDS},
            **{key: self._fields[key].value.strip() for key in _TEXT_FIELDS},
            specialties={e: box.value for e, box in self._specialties.items() if box.value.strip()},
            powers=tuple(each.value() for each in self._powers[: self._count.value]),
            story=tuple(line.strip() for line in self._story.value.splitlines() if line.strip()),
        )

    def _put(self, record: Character) -> None:
        for key, control in self._fields.items():
            control.value = getattr(record, key)
        for element, box in self._specialties.items():
            box.value = record.specialties.get(element, "")
        self._story.value = "\n".join(record.story)
        controls.put(self._count, len(record.powers))
        for each, power in zip(self._powers, record.powers, strict=False):
            each.load(power)
        self._arrange()

    def _shuffle(self) -> None:
        decks = self._decks.value
        self._fortunes, self._images = Pack(decks.dealt_fortune), Pack(decks.dealt_images)

    def _arrange(self, _change: object = None) -> None:
        """Show only the controls that matter. A hidden power keeps its settings."""
        while len(self._powers) < self._count.value:
            self._powers.append(_PowerControls(len(self._powers) + 1, self.watch))
        self._power_boxes.children = [each.widget for each in self._powers[: self._count.value]]
        controls.show(self._fields["take_out"], self._fields["rank"].value != "player")
        controls.show(self._fields["magic_element"], self._fields["magic"].value)

    def _draw_fortunes(self) -> None:
        virtue, fault, fate = self._fortunes.deal(3)
        cards = {"virtue": virtue.as_virtue, "fault": fault.as_fault, "fate": fate.as_fate}
        boxes = {self._fields[name]: text for name, text in cards.items()}
        replaces = any(box.value for box in boxes)
        self._fill_in(boxes, "the Virtue, Fault and Fate" if replaces else None)

    def _draw_images(self) -> None:
        """New images take the place of old ones, but whatever the player wrote stays."""
        images, lines = (
            {*CARDS["images"], *self._decks.value.images},
            self._story.value.splitlines(),
        )
        written = [line for line in lines if line.strip() not in images]
        story = "\n".join([*self._images.deal(STORY_IMAGES), *written])
        self._fill_in({self._story: story}, "the images" if written != lines else None)

    def _fill_in(self, boxes: dict[Widget, str], replaced: str | None) -> None:
        def fill_in() -> None:
            with self.editing():
                for box, text in boxes.items():
                    box.value = text

        if replaced:
            self.replace(f"The new cards have replaced {replaced} that were here.", fill_in)
        else:
            fill_in()
