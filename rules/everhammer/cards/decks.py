"""The reader's own cards, and the decks that are dealt once they are in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rules.core import errors
from rules.core.words import count
from rules.everhammer.cards import checks
from rules.everhammer.cards.card import FEWEST, MAX_CARDS, Card, name_of
from rules.everhammer.cards.fortune import Fortune
from rules.everhammer.cards.injury import Injury
from rules.everhammer.cards.locations import Location
from rules.everhammer.content import CARDS, RENAMED

C = TypeVar("C", bound=Card)

DECKS = tuple(FEWEST)


@dataclass(frozen=True)
class Decks:
    """The reader's own cards. Each is shuffled in, in place of any of the book's with its name.

    Args:
        fortune: Fortune cards, as `read_sheet` gives them.
        wounds: Wound cards.
        disorders: Disorder cards.
        locations: Location cards.
        images: The words of each story image.
        alone: The names of the decks that are to have none of the book's cards in them.
    """

    fortune: tuple[Fortune, ...] = ()
    wounds: tuple[Injury, ...] = ()
    disorders: tuple[Injury, ...] = ()
    locations: tuple[Location, ...] = ()
    images: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        given = errors.instances("alone", self.alone, str)
        alone = {errors.one_of("A deck that stands alone", deck, DECKS) for deck in given}
        errors.settle(
            self,
            fortune=_checked("fortune", self.fortune, Fortune, checks.fortune),
            wounds=_checked("wounds", self.wounds, Injury, checks.injury),
            disorders=_checked("disorders", self.disorders, Injury, checks.injury),
            locations=_checked("locations", self.locations, Location, checks.location),
            images=_checked("images", self.images, str, checks.image),
            alone=tuple(deck for deck in DECKS if deck in alone),
        )
        for deck in self.alone:
            if (size := len(getattr(self, deck))) < FEWEST[deck]:
                raise errors.RulesError(
                    f"To stand alone, the {deck} deck needs at least "
                    f"{count(FEWEST[deck], 'card')} of your own, not {size}."
                )

    @classmethod
    def or_the_books(cls, given: "Decks | None") -> "Decks":
        """The decks to use, once checked.

        Args:
            given: The reader's decks, or None for the book's alone.
        """
        return cls() if given is None else errors.instance("The decks", given, cls)

    @cached_property
    def dealt_fortune(self) -> tuple[Fortune, ...]:
        return self._dealt("fortune", self.fortune)

    @cached_property
    def dealt_wounds(self) -> tuple[Injury, ...]:
        return self._dealt("wounds", self.wounds)

    @cached_property
    def dealt_disorders(self) -> tuple[Injury, ...]:
        return self._dealt("disorders", self.disorders)

    @cached_property
    def dealt_locations(self) -> tuple[Location, ...]:
        return self._dealt("locations", self.locations)

    @cached_property
    def dealt_images(self) -> tuple[str, ...]:
        return self._dealt("images", self.images)

    def _dealt(self, deck: str, own: tuple[C, ...]) -> tuple[C, ...]:
        cards = own if deck in self.alone else CARDS[deck] + own
        return tuple({id_of(deck, card).casefold(): card for card in cards}.values())


def dealt(deck: str, decks: Decks) -> tuple[Card, ...]:
    """Any of `DECKS` by its name, with the reader's own cards in it."""
    cards: tuple[Card, ...] = getattr(decks, f"dealt_{deck}")
    return cards


def id_of(deck: str, card: Card) -> str:
    """What saves and links call a card: its name or, if the book has renamed it, its first name."""
    name = name_of(card)
    return RENAMED.get((deck, name.casefold()), name)


def _checked(deck: str, given: object, kind: type[C], check: Callable[[C], C]) -> tuple[C, ...]:
    cards = errors.instances(f"The {deck} deck", given, kind)
    if len(cards) > MAX_CARDS:
        raise errors.RulesError(
            f"The {deck} deck may have {MAX_CARDS:,} cards of your own, not {len(cards):,}."
        )
    by_name: dict[str, C] = {}
    for card in map(check, cards):
        if (name := name_of(card).casefold()) in by_name:
            raise errors.RulesError(f"The {deck} deck has “{name_of(card)}” twice.")
        by_name[name] = card
    return tuple(by_name.values())
