"""An Everhammer character sheet, blank or filled in, with tracks to tick."""

from collections.abc import Sequence

from rules.core.rulings import Origin
from rules.everhammer import Character, Power, Rulings
from rules.everhammer.attack import limits
from rules.everhammer.character import ELEMENTS, MAX_ELEMENT, POINTS, POWER_POINTS, STORY_IMAGES
from rules.everhammer.panels.sheet import RANK_NAMES, USE_NAMES
from rules.everhammer.paper.reference import CREDIT
from rules.widgets.markup import Content, Html, tag
from rules.widgets.printing.layout import colophon, grid, line, masthead, part, ruled, says
from rules.widgets.table import Table

_FATIGUE_BOXES = 15
_POWER_ROWS = 4
_STRONGEST = Character("Anybody", earth=MAX_ELEMENT, water=MAX_ELEMENT)
_TRACK_NAMES = {"wounds": "Wounds", "disorders": "Disorders", "cards": "Wounds and disorders"}


def sheet(character: Character | None, rulings: Rulings) -> Html:
    """With no character, every space is left for a pencil."""
    return tag(
        "div",
        masthead("Everhammer", "Character sheet"),
        _identity(character),
        _elements(character),
        _powers(character),
        _tracks(character, rulings),
        _story(character),
        colophon(CREDIT),
        class_="rb-sheet rb-one-page rb-character",
    )


def _space(label: str, written: Content = None) -> Html:
    """A line to write on, with its label underneath."""
    return tag("div", tag("span", written), tag("small", label), class_="rb-space")


def _spaces(*spaces: Content) -> Html:
    return tag("div", spaces, class_="rb-spaces")


def _identity(who: Character | None) -> Html:
    return _spaces(
        _space("Name", tag("b", who.name) if who else None),
        _space("Player, NPC or henchman", RANK_NAMES[who.rank] if who else None),
        _space("Weapon range", who.reach.title() if who else None),
        _space("Take-out line, for a foe", (who.line or "None") if who else None),
    )


def _elements(who: Character | None) -> Html:
    def box(name: str, score: int | None, below: Html) -> Html:
        return tag("div", tag("b", name), tag("strong", score), below, class_="rb-element")

    boxes = [
        box(
            e.title(),
            who.score(e) if who else None,
            _space("Specialty", who.specialties.get(e) if who else None),
        )
        for e in ELEMENTS
    ]
    link = who.magic_element.title() if who and who.magic else None
    return part(
        "Elements",
        tag(
            "div",
            boxes,
            box("Magic", who.magic if who else None, _space("Linked to", link)),
            class_="rb-elements",
        ),
        line(
            says(
                f"A player spends {POINTS} points on Elements, powers and Magic, and at most "
                f"{POWER_POINTS} of them on powers.",
                Origin.SOURCE,
            )
        ),
    )


def _powers(who: Character | None) -> Html:
    headings = ["Power", "Frequent", "Versatile", "Major", "For", "Range"]
    rows = [_power(power) for power in who.powers] if who else []
    rows += [["", "☐", "☐", "", "", ""]] * (_POWER_ROWS - len(rows))
    return part(
        "Powers",
        grid(Table("Powers", headings, rows)),
        _space("0-point power", who.free_power if who else None),
    )


def _power(power: Power) -> list[str]:
    ticks = ("☑" if has else "☐" for has in (power.frequent, power.versatile))
    return [power.name, *ticks, str(power.major), USE_NAMES[power.use], power.reach.title()]


def _boxes(name: str, size: int, last: str | None = None) -> Html:
    boxes = [tag("i", number) for number in range(1, size + 1)]
    if last:
        boxes.append(tag("i", last, class_="rb-out"))
    return tag("div", tag("b", name), tag("span", boxes), class_="rb-tally")


def _tracks(who: Character | None, rulings: Rulings) -> Html:
    tracks = limits(who or _STRONGEST, rulings)
    return part(
        "Harm",
        _boxes("Fatigue", _FATIGUE_BOXES),
        (_boxes(_TRACK_NAMES[track], most, "Out") for track, most in tracks.items()),
        line(
            None if who else "Cross off the boxes that you do not have. ",
            says(
                "Add a black die for each point of fatigue over the score that you roll. More "
                "wounds than Earth put you out.",
                Origin.SOURCE,
            ),
            ruled(rulings, "disorders_count_as_wounds"),
        ),
        _space("Cards held"),
    )


def _story(who: Character | None) -> Html:
    past: Sequence[str] = who.story if who else ()
    return part(
        "Story",
        _spaces(
            _space("Virtue", who.virtue if who else None),
            _space("Fault", who.fault if who else None),
            _space("Fate", who.fate if who else None),
        ),
        (tag("p", paragraph, class_="rb-ruled") for paragraph in past),
        [tag("p", class_="rb-ruled")] * (STORY_IMAGES - len(past)),
        tag("small", f"Your past, from {STORY_IMAGES} images"),
    )
