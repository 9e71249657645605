"""Rulings as notes in a chapter, each with its origin."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from rules.core.errors import one_of
from rules.core.rulings import Option, Origin, Ruling, Switches
from rules.widgets.markup import Html, tag


@dataclass(frozen=True, repr=False)
class Passage:
    """Part of a page, in HTML and in plain text."""

    html: Html
    text: str

    def _repr_html_(self) -> str:
        return str(self.html)

    def __repr__(self) -> str:
        return self.text


def ruling_notes(rulings: type[Switches], *ids: str) -> Passage:
    """A note on each of a system's rulings, with where it comes from.

    Args:
        rulings: A system's `Rulings` class, such as `rules.dever.Rulings`.
        ids: Which of them to show. All, if there are none.
    """
    by_id = {ruling.id: ruling for ruling in rulings.RULINGS}
    chosen = [by_id[one_of("The ruling", each, list(by_id))] for each in ids or by_id]
    text = "\n".join(
        f"{ruling.question} " + " Or: ".join(f"{o.full_text} [{o.origin}]" for o in ruling.options)
        for ruling in chosen
    )
    return Passage(tag("dl", map(_note, chosen), class_="rb-rulings"), text)


def origins_key() -> Passage:
    """What each origin mark means."""
    html = tag(
        "dl", ([tag("dt", origin_mark(o)), tag("dd", o.meaning)] for o in Origin), class_="rb-key"
    )
    return Passage(html, "\n".join(f"{origin}: {origin.meaning}" for origin in Origin))


def wordy_table(title: str, rows: Mapping[str, str], origin: Origin | None = None) -> Passage:
    """A few headings, each with a sentence or two.

    Args:
        title: What the table is about.
        rows: The sentences, by their headings.
        origin: Whose rules these are, if they are rules.
    """
    body = (tag("tr", tag("th", head, scope="row"), tag("td", text)) for head, text in rows.items())
    html = tag(
        "figure",
        tag("figcaption", title, [" ", origin_mark(origin)] if origin else None),
        tag("div", tag("table", tag("tbody", body)), class_="rb-table rb-wordy"),
        class_="rb-figure",
    )
    return Passage(html, "\n".join([title, *(f"{head}: {text}" for head, text in rows.items())]))


def _note(ruling: Ruling[Hashable]) -> Html:
    def answer(option: Option[Hashable]) -> Html:
        lead = "By default: " if option.value == ruling.default else "Or switch to: "
        return tag(
            "dd",
            tag("em", lead) if ruling.is_switch else None,
            option.full_text,
            " ",
            origin_mark(option.origin),
        )

    return tag("div", tag("dt", ruling.question), map(answer, ruling.options))


def origin_mark(origin: Origin) -> Html:
    return tag("sup", origin, class_=f"origin {origin}", title=origin.meaning)
