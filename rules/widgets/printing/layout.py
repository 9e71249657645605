"""The parts that every quick reference is made of."""

from collections.abc import Sequence

from rules.core.rulings import Origin, Switches
from rules.widgets.markup import Content, Html, join, tag
from rules.widgets.notes import origin_mark
from rules.widgets.table import Table

BOOK = "The Homebrew Rulebook"

_LICENCE = f"Retold in {BOOK} (CC BY-SA 4.0); the author has not reviewed it."


def says(text: str, origin: Origin) -> Html:
    """A rule that no switch changes. Words between stars are bold."""
    return join(bolded(text), "\N{NO-BREAK SPACE}", origin_mark(origin), " ")


def ruled(rulings: Switches, ruling_id: str, *, lead: str = "", bold: Sequence[str] = ()) -> Html:
    """The reader's answer to a ruling, in the words that its chapter uses.

    Args:
        rulings: The reader's rulings.
        ruling_id: Which of them.
        lead: A few words in bold, to stand in for the question.
        bold: Terms to pick out, where the answer has them.
    """
    (ruling,) = (each for each in rulings.RULINGS if each.id == ruling_id)
    value = getattr(rulings, ruling_id, None)
    (option,) = (each for each in ruling.options if each.value == value)
    text = option.text.removeprefix("Yes. ").removeprefix("No. ")
    for term in bold:
        text = text.replace(term, f"*{term}*", 1)
    rule = says(f"*{lead}.* {text}" if lead else text, option.origin)
    return rule if value == ruling.default else own(rule, "switched")


def switched(rulings: Switches) -> int:
    return sum(getattr(rulings, each.id) != each.default for each in rulings.switches())


def own(content: Content, label: str) -> Html:
    """Something that the reader has changed."""
    return join(tag("mark", content, tag("sup", label, class_="origin rb-own")), " ")


def line(*rules: Content) -> Html:
    return tag("p", rules)


def steps(*items: Content) -> Html:
    return tag("ol", (tag("li", item) for item in items))


def points(*items: Content) -> Html:
    return tag("ul", (tag("li", item) for item in items))


def grid(table: Table) -> Html:
    """A table whose heading is the line above it."""
    return table.html(titled=False)


def part(heading: str, *content: Content) -> Html:
    """A heading and its rules, which stay in one column."""
    return tag("div", tag("h4", heading), content, class_="rb-part")


def columns(*parts: Content) -> Html:
    return tag("div", parts, class_="rb-columns")


def reference(name: str, title: str, rulings: Switches, *body: Content, credit: str) -> Html:
    """One page. `name` picks its size of type in the style sheet."""
    standing = f"{switched(rulings)} switched" if switched(rulings) else "the defaults"
    return tag(
        "div",
        masthead(title, f"Quick reference. Rulings: {standing}."),
        body,
        colophon(credit),
        class_=f"rb-sheet rb-one-page rb-sheet-{name}",
    )


def masthead(title: str, note: str) -> Html:
    return tag("div", tag("h3", title), tag("p", note), class_="rb-masthead")


def colophon(credit: str) -> Html:
    """What the origin marks mean, and whose game this is."""
    key = (join(origin_mark(origin), f"\N{NO-BREAK SPACE}{origin.meaning} ") for origin in Origin)
    return tag("div", line(key), line(f"{credit} {_LICENCE}"), class_="rb-colophon")


def bolded(text: str) -> Html:
    """For the book's own text only, since a reader's may have stars in it."""
    return join(tag("b", run) if place % 2 else run for place, run in enumerate(text.split("*")))
