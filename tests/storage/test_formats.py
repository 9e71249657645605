"""Links, files and logs: their limits, and what damage does to them."""

import json
import random
import re
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rules import RulesError, dever
from rules.core.log import LogEntry
from rules.dever import saves as slots
from rules.storage.codec import decode, encode
from rules.storage.document import VERSION, parsed
from rules.storage.explorers import ExplorerSave
from rules.storage.games import GameRecord
from rules.storage.journal import JournalEntry, JournalPage
from rules.storage.limits import MAX_FILE_BYTES, MAX_LINK_LETTERS, MAX_NESTING, MAX_STEPS
from rules.storage.link import prefix, read_link, write_link
from rules.storage.markdown import journal_markdown, log_markdown
from rules.storage.play import FightRecord, PlaySave, trimmed
from rules.storage.save_file import read_saves, write_saves
from rules.storage.slot import SlotContents
from rules.storage.slots import slot_named
from rules.widgets.markup import join, tag

LINEUP = slots.Lineup(dever.Hero(9, 12), (dever.Enemy(10, 12, name="Señor Ogre"),), dever.Rulings())
SETUP = ExplorerSave(LINEUP)
LINK = write_link(slots.EXPLORER, SETUP)
FILE = (Path(__file__).with_name("samples") / f"v{VERSION}/save.json").read_bytes()
SAVED = json.loads(FILE)["saved"]

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 120)
    | st.integers()
    | st.floats()
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)


def link_to(text):
    data = urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"{prefix(slots.EXPLORER)}1.{data}"


@pytest.mark.parametrize("after", ["", ".", ")", "%29.", ">", "&utm=1", " and so on", "-"])
def test_a_link_opens_whatever_a_message_put_after_it(after):
    assert read_link(slots.EXPLORER, LINK + after) == SETUP


def test_a_link_that_an_email_has_wrapped():
    assert read_link(slots.EXPLORER, f"{LINK[:60]}%0D%0A%20{LINK[60:]}") == SETUP


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(len(prefix(slots.EXPLORER)), len(LINK) - 1):
        with pytest.raises(RulesError, match="cut off"):
            read_link(slots.EXPLORER, LINK[:end])


def test_no_changed_letter_gives_another_set_up():
    for place in range(len(prefix(slots.EXPLORER)), len(LINK)):
        with suppress(RulesError):
            assert read_link(slots.EXPLORER, f"{LINK[:place]}Q{LINK[place + 1 :]}") == SETUP


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (LINK.replace(f".{VERSION}.", f".{VERSION + 1}."), "newer version"),
        (LINK + "a" * MAX_LINK_LETTERS, "longer than 64,000"),
        (link_to(" " * (10 * MAX_FILE_BYTES)), "larger than 2 MB"),
        (link_to("[" * (MAX_NESTING + 1)), "nested more than 32"),
        (link_to("1" * 5000), "far too long"),
        (link_to('{"form":{"__class__":"os.system"}}'), "means nothing here"),
    ],
    ids=range(6),
)
def test_a_link_past_the_limits(link, reason):
    with pytest.raises(RulesError, match=reason):
        read_link(slots.EXPLORER, link)


def test_what_could_not_be_opened_is_not_written():
    rng = random.Random(0)
    horde = tuple(dever.Enemy(1, 1, name=f"{rng.getrandbits(200):x}") for _ in range(5000))
    with pytest.raises(RulesError, match="too much for a link"):
        write_link(slots.ENEMIES, horde)
    with pytest.raises(RulesError, match="largest part is “Dever: your enemies”"):
        write_saves({"dever.enemies": SlotContents(horde * 15)})


def test_brackets_in_a_name_are_not_nesting():
    named = (dever.Enemy(1, 1, name='\\"' + "[" * 50),)
    assert read_link(slots.ENEMIES, write_link(slots.ENEMIES, named)) == named


def test_a_game_that_is_too_long_is_refused_before_it_is_played():
    played = GameRecord(LINEUP, 0, ((("nonsense", (1,)),),) * (MAX_STEPS + 1))
    with pytest.raises(RulesError, match="10,000 rolls"):
        PlaySave(LINEUP, (FightRecord(played),))


@pytest.mark.parametrize(("steps", "kept"), [(1, 4), (MAX_STEPS // 3, 3), (MAX_STEPS, 1)])
def test_old_fights_are_dropped_whole_and_never_the_one_in_hand(steps, kept):
    moves = ((("combat", (1,)),),) * steps
    many = [FightRecord(GameRecord(LINEUP, seed, moves)) for seed in range(9)]
    assert trimmed(many) == tuple(many[-kept:])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_that_an_editor_has_saved_again(encoding):
    saves = {"dever.explorer": SlotContents(SETUP)}
    pretty = json.dumps(json.loads(write_saves(saves)), indent="\t", ensure_ascii=False)
    assert read_saves(pretty.replace("\n", "\r\n").encode(encoding)) == saves


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "empty"), (b"Name,SKILL", "not a save file"), (b"{}", "not a save file")],
)
def test_some_other_file(content, reason):
    with pytest.raises(RulesError, match=reason):
        read_saves(content)


def test_a_save_outlives_a_change_of_default_and_a_new_field():
    @dataclass(frozen=True)
    class Then:
        kind: bool = True

    @dataclass(frozen=True)
    class Now:
        kind: bool = False
        added: int = 3

    assert decode(Now, encode(Then())) == Now(kind=True, added=3)


def test_a_game_replays_from_its_dice_and_not_from_its_seed():
    game = dever.play(LINEUP.hero, LINEUP.enemies, seed=1).roll().roll()
    played = GameRecord(LINEUP, game.seed, game.moves)
    assert replace(played, seed=2).resume().game.log == game.log


def places(data):
    """Each container in the data, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places(data[key])


@pytest.mark.parametrize("name", SAVED)
@settings(max_examples=40)
@given(st.data())
def test_only_a_refusal_comes_of_a_damaged_value(name, data):
    kept = json.loads(json.dumps(SAVED[name]))
    spots = list(places(kept))
    for _ in range(data.draw(st.integers(1, 2))):
        holder, key = data.draw(st.sampled_from(spots))
        other, its_key = data.draw(st.sampled_from(spots))
        copied = json.loads(json.dumps(other[its_key]))
        holder[key] = data.draw(JSON | st.just(copied) | st.just([]))
    slot = slot_named(name)
    with suppress(RulesError):
        opened = slot.verified(slot.contents(kept))
        assert slot.read(slot.write(opened)) == opened


@given(st.integers(0, 3000), st.integers(0, 20), st.binary(max_size=4))
def test_only_a_refusal_comes_of_damaged_bytes(place, length, junk):
    file = write_saves({"dever.play": slots.PLAY.contents(SAVED["dever.play"])}).encode()
    place %= len(file)
    with suppress(RulesError):
        assert set(read_saves(file[:place] + junk + file[place + length :])) <= {"dever.play"}


@given(st.text() | JSON.map(json.dumps))
def test_only_a_refusal_comes_of_any_text(text):
    for read in (
        lambda: read_link(slots.EXPLORER, prefix(slots.EXPLORER) + text),
        lambda: read_link(slots.EXPLORER, link_to(text)),
        lambda: read_saves(text.encode()),
        lambda: slots.EXPLORER.read(text),
    ):
        with pytest.raises(RulesError):
            read()


@given(
    st.sampled_from(["<b>Ogre</b>", "$x$", "=1+1", "1. A", "123) B", "- C", "![a](b)", "&amp;"])
    | st.text("ab1 .)\\`*_[]<>&$|~#-+=!:/", min_size=1).map(
        lambda text: " ".join(f"{text}a".split())
    )
)
def test_text_stays_text_in_markdown(text):
    page = MarkdownIt().enable(["table", "strikethrough"])
    html = page.render(log_markdown(text, text, [LogEntry(1, text, text)]))
    expected = [tag(name, text) for name in ("h1", "p", "h2")] + ["<ul>", tag("li", text), "</ul>"]
    assert html.splitlines() == expected

    entries = (
        JournalEntry("note", f"{text}\n{text}"),
        JournalEntry("fight", text, ((text, (text,)),)),
    )
    html = page.render(journal_markdown(text, text, [JournalPage(text, entries)]))
    assert html.count(join(text)) == 8


def test_obsidians_own_marks_stay_text():
    note = JournalEntry("note", "%%hidden%% ==lit== [[Ogre]] #tag ^block")
    written = journal_markdown("", "", [JournalPage("", (note,))])
    assert not re.search(r"%%|==|\[\[| #| \^", written)


@given(st.lists(st.text('[]{}"\\n', max_size=40), max_size=3))
def test_brackets_and_quotes_in_a_readers_text_do_not_count_as_nesting(texts):
    deepest = texts
    for _ in range(MAX_NESTING - 1):
        deepest = [*texts, deepest]
    assert parsed(json.dumps(deepest)) == deepest
    with pytest.raises(RulesError, match="nested more than"):
        parsed(json.dumps([*texts, deepest]))
