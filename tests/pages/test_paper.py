"""What the sheets say. How they fall on a page is tested in the browser."""

import re
from dataclasses import replace
from html import unescape

import pytest

from rules import RulesError, dever, duel, everhammer, luck, one_hero
from rules.core.rulings import Origin, Switches, settled
from rules.dever.blows import BALANCE
from rules.everhammer.cards.decks import DECKS, Decks
from rules.everhammer.cards.injury import Injury
from rules.everhammer.cards.numbering import card_number
from rules.everhammer.character import HENCHMAN_LINE, MAX_MAGIC
from rules.everhammer.paper import character, playing_cards
from rules.everhammer.reading import GREAT_SUCCESS
from rules.everhammer.saves import CardSheets, CharacterSheet
from rules.everhammer.situation import AVERAGE_CHALLENGE
from rules.luck.own import OwnEntries
from rules.luck.saves import PaperSave as LuckSheet
from rules.one_hero.morale import EVEN_RESOLVE
from rules.one_hero.saves import PaperSave as OneHeroSheet
from rules.widgets import paper, ruling_notes
from rules.widgets.printing.layout import ruled
from tests.sheets import SHEETS, every_set_of_rulings
from tests.widgets.reader import problem, set_controls, shown

HOSTILE = "<b>Ogre</b> *$x$*"


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def reference(system, **switched):
    rulings, sheet = SHEETS[system]
    return words(sheet(rulings(**switched)))


@pytest.mark.slow
@pytest.mark.parametrize("system", SHEETS)
def test_each_switch_changes_the_sheet_and_is_marked_once(system):
    rulings, sheet = SHEETS[system]
    unmarked = set()
    for each in every_set_of_rulings(rulings):
        html = sheet(each)
        changed = sum(value != getattr(rulings(), name) for name, value in vars(each).items())
        assert html.count(">switched</sup>") == changed
        unmarked.add(words(re.sub(r"<sup.*?</sup>|Rulings: [^.]*", "", html)))
    assert len(unmarked) == len(every_set_of_rulings(rulings))


@pytest.mark.parametrize(
    ("system", "switch", "usual", "switched"),
    [
        ("dever", {"floor_total": True}, "−6 0/10† 0/9† 0/8† 0/7", "−6 0/5 0/5 0/5 0/5"),
        ("duel", {"doubles_block": True}, "4 Wound Wound Wound Both", "4 Wound Wound Wound Miss"),
        ("duel", {"low_roller_gains": True}, "1 0 +1 +1 +2", "1 0 −1 −1 −2"),
        ("everhammer", {"dash_costs_seven": True}, "4 (3) 7 (6)", "4 (3) 7 (7)"),
        ("everhammer", {"social_initiative": "fire"}, "words, roll Air", "words, roll Fire"),
        ("luck", {"original_ten": True}, "Roll a d100 on", "Roll a d10 on"),
        ("luck", {"test": "halves"}, "Roll any die.", "1–50 is unlucky"),
        ("one_hero", {"morale_target": "resolve"}, "+ 11 − their Resolve", "their Resolve alone"),
    ],
)
def test_the_tables_and_words_follow_the_rulings(system, switch, usual, switched):
    before, after = reference(system), reference(system, **switch)
    assert (usual in before, switched in before) == (True, False)
    assert (usual in after, switched in after) == (False, True)


@pytest.mark.parametrize(
    ("system", "author"),
    [
        ("dever", "Sean F. Smith"),
        ("luck", "24 June 2010"),
        ("one_hero", "vicknesh.info"),
        ("everhammer", "Transitive Gaming"),
        ("duel", "mindforcegames"),
    ],
)
def test_every_rule_shows_its_origin_and_the_post_is_credited(system, author):
    rulings, sheet = SHEETS[system]
    html = sheet(rulings())
    rules = re.split('class="rb-columns"|<h4>The table|class="rb-colophon"', html)[1]
    lines = re.findall(r"<(?:p|li)>(.*?)</(?:p|li)>", rules)
    assert len(lines) > 4
    assert [each for each in lines if not re.search(r"</sup> (</span>)?$", each)] == []
    assert author in html


def test_paper_prints_the_pages_wording_without_its_yes_or_its_note():
    class Rulings(Switches):
        RULINGS = (
            settled("bite", "Bite?", "Yes. Dogs bite.", Origin.HOUSE, note="Ask a postman."),
        )

    assert words(ruling_notes(Rulings).html) == "Bite? Yes. Dogs bite. Ask a postman. house"
    printed = ruled(Rulings(), "bite", bold=["bite"])
    assert (words(printed), "<b>bite</b>" in printed) == ("Dogs bite . house", True)


@pytest.mark.parametrize(
    ("system", "phrase"),
    [
        ("dever", f"You lose {BALANCE} minus"),
        ("one_hero", f"+ {EVEN_RESOLVE} − their Resolve"),
        ("everhammer", f"runs up to {MAX_MAGIC}."),
        ("everhammer", f"and two for {GREAT_SUCCESS} or more"),
        ("everhammer", f"{HENCHMAN_LINE} for henchmen"),
        ("everhammer", f"of difficulty {AVERAGE_CHALLENGE}."),
    ],
)
def test_a_number_in_a_rulings_wording_is_the_one_that_the_rules_use(system, phrase):
    assert phrase in reference(system)


def test_the_table_of_luck_is_all_there_in_brief():
    text = reference("luck")
    assert all(entry.title in text for entry in luck.TABLE)
    assert "Slippery surface: on 1 on a d10, prone." in text
    assert "Happens to the best of us: loses d3 rounds. (living)" in text
    assert "Funny bone: disarmed, then −1 to hit for 2 rounds." in text
    assert "Lucky socks ★: +1 to hit all fight." in text


def opened(panel, record):
    """As by a link."""
    panel.saved.open_link(record)
    return words(shown(panel))


def test_one_heros_sheet_has_the_readers_tables_marked_as_theirs():
    panel = paper.quick_reference("one_hero")
    assert "Guard inferred Minion Standard Elite Boss +2 0 −2 −4" in words(shown(panel))
    tables = one_hero.Tables(guard=(3, 1, -1, -5), recovery="2d6")
    text = opened(panel, OneHeroSheet(one_hero.Rulings(), tables))
    assert "Guard yours Minion Standard Elite Boss +3 +1 −1 −5" in text
    assert "Recover 2d6 HP, once a fight. yours" in text
    assert "Threat inferred" in text
    assert panel.headline == "One page, with the default rulings and your own tables."


def test_a_readers_luck_entries_are_theirs_and_a_table_that_cannot_be_rolled_is_refused():
    panel = paper.quick_reference("luck")
    entries = tuple(luck.Entry(n, HOSTILE, "Oh.", luck.Effect(to_hit=-n)) for n in (1, 2, 3))
    text = opened(panel, LuckSheet(luck.Rulings(), OwnEntries(entries, alone=True)))
    assert f"{HOSTILE}: yours Oh. The enemy gets −3 to hit" in text
    assert "Roll a d3 on the table" in text
    assert "are the post's" not in text

    set_controls(panel, {"How do you test your luck?": "halves"})
    assert "needs a table of 10 or 100 entries" in problem(panel)
    assert "rb-sheet" not in shown(panel)
    assert "Print" not in shown(panel)


def test_a_switch_redraws_the_sheet_and_says_so():
    panel = paper.quick_reference("duel")
    set_controls(panel, {duel.Rulings.switches()[0].question: True})
    assert panel.headline == "One page, with 1 switched ruling."
    assert "The lower die gains Advantage" in words(shown(panel))


def test_an_unknown_system_is_refused():
    with pytest.raises(RulesError, match="The system"):
        paper.quick_reference(dever)


def test_a_characters_tracks_end_where_they_are_put_out():
    brannoch = everhammer.READY["Brannoch"]
    text = words(character.sheet(brannoch, everhammer.Rulings()))
    assert "Fire 6 Boathook fighting" in text
    assert "Wounds 1 2 3 4 5 Out Disorders 1 2 3 Out" in text
    together = everhammer.Rulings(disorders_count_as_wounds=True)
    assert "Wounds and disorders 1 2 3 4 5 Out Add" in words(character.sheet(brannoch, together))


def test_a_sheet_is_blank_or_for_anybody_even_a_guest():
    panel = paper.character_sheet()
    assert "Wounds 1 2 3 4 5 6 7 8 9 Out" in words(shown(panel))
    set_controls(panel, {"Whose sheet": "Bog Troll"})
    assert panel.headline == "The sheet for Bog Troll."
    guest = replace(everhammer.READY["Wick"], name=HOSTILE, story=(HOSTILE,))
    text = opened(panel, CharacterSheet(guest, everhammer.Rulings()))
    assert f"{HOSTILE} Name" in text
    assert "<b>Ogre" not in shown(panel)


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_has_a_numbered_card_for_each_that_is_dealt(deck):
    numbers = re.findall(rf"{deck.title()} (\d+)</span>", playing_cards.sheet(deck, Decks()))
    places = range(1, len(getattr(Decks(), f"dealt_{deck}")) + 1)
    assert numbers == [card_number(deck, place) for place in places]


def test_the_readers_cards_are_printed_with_the_books():
    panel = paper.cards()
    text = opened(panel, CardSheets("wounds", Decks(wounds=(Injury(HOSTILE, "Ouch."),))))
    assert panel.headline == "Wounds: 25 cards on 3 pages, with 1 of your own."
    assert f"{HOSTILE} Ouch. Everhammer · Wounds 51 yours" in text
