"""The terms of the brawl."""

from rules.brawl.chapter import CHAPTER
from rules.studies.glossary import TermMaker

_define = TermMaker(CHAPTER)

DEFINITIONS = (_define("Grit", "the-rules", source="How many bruises it takes to floor you."),)
