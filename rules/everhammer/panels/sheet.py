"""A character, written out."""

from rules.everhammer import READY, Character, Power
from rules.everhammer.character import ELEMENTS
from rules.everhammer.panels.cards import Lines, spread
from rules.widgets.notes import Passage

RANK_NAMES = {"player": "Player", "npc": "NPC", "henchman": "Henchman"}
USE_NAMES = {"action": "Actions", "defence": "Defence", "healing": "Healing"}


def scores(character: Character) -> str:
    elements = [f"{element.title()} {character.score(element)}" for element in ELEMENTS]
    if character.magic:
        elements.append(f"Magic {character.magic} ({character.magic_element.title()})")
    return ", ".join(elements)


def sheet_lines(character: Character) -> Lines:
    specialties = (f"{text} ({element.title()})" for element, text in character.specialties.items())
    line = f", with a take-out line of {character.line}" if character.line else ""
    lines = [
        ("", RANK_NAMES[character.rank] + line),
        (scores(character), " "),
        ("Specialties:", ", ".join(specialties)),
        ("Weapon range:", character.reach.title()),
        ("0-point power:", character.free_power),
        *((f"{power.name}:", _power(power)) for power in character.powers),
        ("Virtue:", character.virtue),
        ("Fault:", character.fault),
        ("Fate:", character.fate),
        *(("", paragraph) for paragraph in character.story),
    ]
    return [(lead, text) for lead, text in lines if text]


def ready_sheets() -> Passage:
    """The characters and foes that come with the book."""
    return spread([(name, sheet_lines(character)) for name, character in READY.items()])


def _power(power: Power) -> str:
    parts = [
        "Frequent" if power.frequent else "",
        "Versatile" if power.versatile else "",
        f"Major {power.major}" if power.major else "",
        f"for {USE_NAMES[power.use].lower()}",
        "" if power.reach == "engaged" else f"at {power.reach.title()} range",
    ]
    return ", ".join(filter(None, parts))
