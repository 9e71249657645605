"""How to work the play screen."""

from typing import Any

from rules.play.adapter import CampaignAdapter
from rules.widgets.markup import Html, tag
from rules.widgets.play_view import PlayView


def instructions(view: PlayView[Any], adapter: CampaignAdapter[Any, Any]) -> Html:
    change = "sets any score, and adds or removes a fighter. Tapping a fighter takes you there."
    points = [
        ("The big button", "makes the likeliest move. Your other moves are just above it."),
        ("Your own dice:", "type what they show. Tick “I roll my own dice” under Set up, and "
         "the big button stops at each roll."),
        ("Undo", "takes back one press. The book's dice will fall the same way again."),
        ("A word with a dotted line", "opens its rule.") if view.terms else None,
        ("Change", change) if adapter.fighter_kind else None,
        ("Journal", "has every fight in full, and takes your notes."),
        (adapter.plural.title(), f"starts another {adapter.noun}, or saves this one to a file."),
        ("On a keyboard,", "R presses the big button and U is Undo."),
    ]  # fmt: skip
    items = [tag("li", tag("b", lead), " ", words) for lead, words in filter(None, points)]
    return tag("ul", items, (tag("li", each) for each in view.autoplay.help), class_="rb-help")
