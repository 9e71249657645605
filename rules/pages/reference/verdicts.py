"""The authors' claims, each with its verdict and the evidence for it."""

from collections import Counter

from rules import catalogue
from rules.core.errors import one_of
from rules.core.words import count
from rules.pages.reference.totals import all_systems
from rules.studies.claims import Checklist, Claim, SwitchedVerdict
from rules.studies.evidence import Evidence, Verdict
from rules.widgets.links import to_section
from rules.widgets.markup import Html, join, tag
from rules.widgets.notes import Passage
from rules.widgets.table import Table

CHECKLISTS: dict[str, Checklist] = {
    each.page: each.load("claims").CLAIMS for each in catalogue.offering("claims")
}

_SIGNS = {Verdict.HOLDS: "✓", Verdict.PARTLY: "≈", Verdict.FAILS: "✗"}
_PASSED = {True: "Yes", False: "No", None: "–"}


def verdicts_table() -> Passage:
    """How many claims got each verdict, and a link to each one that falls short."""
    counts = {
        each.system.name: Counter(claim.evidence.verdict for claim in each.checked)
        for each in CHECKLISTS.values()
    }
    total = counts[all_systems(len(counts))] = sum(counts.values(), Counter())
    table = Table(
        f"The verdicts on {total.total()} claims",
        ["System", *(verdict.capitalize() for verdict in Verdict)],
        [[name, *(str(each[verdict]) for verdict in Verdict)] for name, each in counts.items()],
    )
    short = [
        claim
        for each in CHECKLISTS.values()
        for claim in each.checked
        if claim.evidence.verdict is not Verdict.HOLDS
    ]
    links = (
        tag(
            "li",
            f"{claim.system.name}: ",
            tag("a", claim.title, href=f"#{claim.id}"),
            " ",
            _badge(claim.evidence.verdict),
        )
        for claim in short
    )
    html = join(
        table.html(),
        tag("p", "These claims hold only in part, or not at all.", class_="rb-shortlist-lead"),
        tag("ul", links, class_="rb-shortlist"),
    )
    return Passage(html, "\n".join([repr(table), *(claim.title for claim in short)]))


def claims(page: str) -> Passage:
    """What one post claims of its own odds, and whether each claim holds.

    Args:
        page: The page of its chapter, such as "one-hero".
    """
    checked = CHECKLISTS[one_of("The chapter", page, list(CHECKLISTS))].checked
    return Passage(join(map(_card, checked)), "\n\n".join(map(_text, checked)))


def unchecked_claims() -> Passage:
    """What no sum can settle, and why."""
    every = [(each.system, *claim) for each in CHECKLISTS.values() for claim in each.unchecked]
    notes = (
        tag("div", tag("dt", f"{system.name}: {says}"), tag("dd", why))
        for system, says, why in every
    )
    text = "\n".join(f"{system.name}: {says} {why}" for system, says, why in every)
    return Passage(tag("dl", notes, class_="rb-rulings"), text)


def _card(claim: Claim) -> Html:
    evidence = claim.evidence
    workings = tag(
        "details",
        tag("summary", "The test and the numbers"),
        tag("p", claim.test),
        _table(claim).html(titled=False),
        (tag("p", _switched(change)) for change in claim.changes),
        tag("p", to_section(claim.system.page, claim.section, "Read more about this")),
    )
    return tag(
        "section",
        tag("h3", claim.title),
        tag("p", _badge(evidence.verdict), " ", tag("small", _tally(evidence))),
        tag("p", tag("b", "The claim."), " ", claim.says),
        tag("p", tag("b", "What we found."), " ", evidence.finding, " ", claim.remark),
        workings,
        id=claim.id,
        class_="rb-claim",
    )


def _text(claim: Claim) -> str:
    evidence = claim.evidence
    lines = [f"{claim.title}: {evidence.verdict}. {evidence.finding}", repr(_table(claim))]
    return "\n".join([*lines, *map(_switched, claim.changes)])


def _table(claim: Claim) -> Table:
    return Table(
        f"The numbers: {claim.title}",
        [*claim.evidence.headings, "Passes"],
        [[*row.cells, _PASSED[row.passed]] for row in claim.evidence.rows],
    )


def _badge(verdict: Verdict) -> Html:
    sign = tag("span", _SIGNS[verdict], aria_hidden="true")
    classes = f"rb-claim-verdict rb-{verdict.name.lower()}"
    return tag("b", sign, " ", verdict.capitalize(), class_=classes)


def _tally(evidence: Evidence) -> str | None:
    """Says how near a partial verdict came."""
    if evidence.verdict is not Verdict.PARTLY:
        return None
    return f"in {sum(evidence.checks)} of {count(len(evidence.checks), 'case')}"


def _switched(change: SwitchedVerdict) -> str:
    return (
        f"This depends on a ruling: {change.ruling.question} If you answer "
        f"“{change.option.label}”, the claim {change.verdict}."
    )
