"""Enemies for the Dever Deviation."""

from dataclasses import asdict
from operator import attrgetter

from rules.dever import saves
from rules.dever.combatants import MAX_SKILL, MAX_STAMINA, Enemy
from rules.storage.sheets.cells import Whole, YesNo
from rules.storage.sheets.own_list import OwnList, odds_and_play
from rules.storage.sheets.sheet import ENEMY_NAME, Column, SheetFormat


def _summary(enemy: Enemy) -> str:
    return f"SKILL {enemy.skill}, STAMINA {enemy.stamina}{', immune' if enemy.immune else ''}"


ENEMIES = SheetFormat(
    id="dever-enemies",
    title="Dever enemies",
    noun="enemy",
    nouns="enemies",
    columns=(
        ENEMY_NAME,
        Column("skill", "SKILL", Whole(0, MAX_SKILL), also=("sk", "skl", "enemy skill")),
        Column(
            "stamina", "STAMINA", Whole(1, MAX_STAMINA), also=("st", "sta", "stam", "enemy stamina")
        ),
        Column("immune", "Immune", YesNo(), False, also=("immunity", "invulnerable")),
    ),
    build=lambda values: Enemy(**values),
    values=asdict,
    name=attrgetter("name"),
    key=attrgetter("name"),
    summary=_summary,
    examples=(Enemy(7, 9, name="Marsh Hag"), Enemy(10, 14, immune=True, name="Barrow Shade")),
)

LISTS = (OwnList(ENEMIES, saves.ENEMIES, odds_and_play("dever")),)
