"""The reference pages leave nothing out, and their links lead somewhere."""

import ast
import json
import re

import pytest

from rules import RulesError, catalogue
from rules.pages.reference import terms as glossary
from rules.pages.reference.verdicts import CHECKLISTS
from rules.widgets import reference
from tests.support import ROOT

PAGES = ("rulings", "claims", "glossary", "credits")


def cells(page):
    return json.loads((ROOT / "book" / f"{page}.ipynb").read_bytes())["cells"]


def shown(page, kind):
    outputs = (output for cell in cells(page) for output in cell.get("outputs", ()))
    return "".join("".join(output["data"][kind]) for output in outputs)


def drawn():
    parts = [reference.glossary(), reference.verdicts_table(), *map(reference.claims, CHECKLISTS)]
    return "".join(part.html for part in parts)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_no_live_panel(page):
    assert not any("panel" in cell["metadata"].get("tags", ()) for cell in cells(page))


def test_every_ruling_is_shown_with_its_origin():
    text = shown("rulings", "text/plain")
    rulings = [ruling for system in catalogue.chapters() for ruling in system.rulings.RULINGS]
    answers = [f"{each.full_text} [{each.origin}]" for ruling in rulings for each in ruling.options]
    assert [answer for answer in answers if answer not in text] == []
    assert sum(map(int, repr(reference.origins_table()).split()[-4:])) == len(rulings)


def test_every_claim_is_shown():
    html = shown("claims", "text/html")
    assert re.findall(r'<section id="([^"]+)"', html) == [
        claim.id for system in catalogue.chapters() for claim in CHECKLISTS[system.page].checked
    ]


def test_links_within_a_page_each_have_one_target():
    html = drawn()
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert {"letter-a", "duel-steps"} <= set(re.findall(r'href="#([^"]+)"', html)) <= set(ids)


def test_the_glossary_is_alphabetical_with_one_meaning_for_each_system():
    terms = glossary.terms()
    names = [term[0].term.lower() for term in terms]
    assert names == sorted(set(names))
    assert {"origin mark", "house", "switch", "score", "exact", "simulated"} <= set(names)
    assert all(len({meaning.system for meaning in term}) == len(term) for term in terms)


@pytest.mark.parametrize(
    ("word", "systems"),
    [
        ("Advantage", ["One Hero", "Duel"]),
        ("LUCK", ["Dever", "Luck"]),
        ("Wound", ["Everhammer", "Duel"]),
        ("Close", ["One Hero", "Everhammer"]),
    ],
)
def test_a_shared_word_shows_each_meaning(word, systems):
    entry = re.search(f"<h3>{word}</h3>(.*?)</section>", reference.glossary().html)[1]
    assert re.findall(r">([^<]+)</a>", entry) == systems


def test_no_definition_has_a_number_typed_in():
    files = [*ROOT.glob("rules/*/glossary.py"), ROOT / "rules/pages/reference/book_terms.py"]
    typed = {
        word
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in re.findall(r"\w*\d\w*", node.value)
    }
    assert typed == {"VS6", "vs6"}
    assert "A blow of 8 or more" in repr(reference.glossary())


@pytest.mark.parametrize("draw", [reference.claims, reference.software])
def test_an_unknown_part_is_refused(draw):
    with pytest.raises(RulesError, match="chess"):
        draw("chess")
