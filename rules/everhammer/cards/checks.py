"""What a card of the reader's own must be. Each check returns the card, tidied."""

from rules.core import errors
from rules.everhammer.cards.fortune import Fortune, Meaning
from rules.everhammer.cards.injury import Harm, Injury, InjuryEffect
from rules.everhammer.cards.locations import Location, Twist, Upshot
from rules.everhammer.character import ELEMENTS

MAX_TEXT = 300
MAX_EFFECTS = 3
MAX_AMOUNT = 9


def fortune(card: Fortune) -> Fortune:
    name = errors.name("A fortune card's name", card.name)
    better = _meaning(f"{name}: the better", card.better)
    return Fortune(name, better, _meaning(f"{name}: the worse", card.worse))


def injury(card: Injury) -> Injury:
    name = errors.name("A card's name", card.name)
    effects = errors.instances(f"{name}: the effects", card.effects, InjuryEffect)
    if len(effects) > MAX_EFFECTS:
        raise errors.RulesError(f"{name} may have {MAX_EFFECTS} effects, not {len(effects)}.")
    return Injury(name, _flavour(name, card.flavour), tuple(_effect(name, e) for e in effects))


def location(card: Location) -> Location:
    name = errors.name("A location's name", card.name)
    eagles, skulls = _twist(f"{name}, eagles", card.eagles), _twist(f"{name}, skulls", card.skulls)
    return Location(name, _flavour(name, card.flavour), eagles, skulls)


def image(card: str) -> str:
    """A story has an image on each line, so an image has no line breaks."""
    return " ".join(errors.name("An image", card, MAX_TEXT).split())


def _meaning(side: str, given: object) -> Meaning:
    trait, omen = errors.instance(f"{side} meaning", given, Meaning)
    return Meaning(errors.name(f"{side} trait", trait), errors.name(f"{side} omen", omen, MAX_TEXT))


def _effect(owner: str, given: InjuryEffect) -> InjuryEffect:
    harm = errors.instance(f"{owner}: the harm", given.harm, Harm)
    within = f"{owner}: {harm.name.lower().replace('_', ' ')}"
    amount = errors.whole_number(f"{within}'s amount", given.amount, 1, MAX_AMOUNT)
    element = errors.one_of(f"{within}'s Element", given.element, (*ELEMENTS, None))
    if amount != 1 and not harm.has_amount:
        raise errors.RulesError(f"{within} takes no amount.")
    if element and not harm.has_element:
        raise errors.RulesError(f"{within} takes no Element.")
    return InjuryEffect(harm, amount, element)


def _twist(owner: str, given: object) -> Twist | None:
    if given is None:
        return None
    upshot, flavour = errors.instance(owner, given, Twist)
    return Twist(errors.instance(f"{owner}: the upshot", upshot, Upshot), _flavour(owner, flavour))


def _flavour(owner: str, given: object) -> str:
    if isinstance(given, str) and not given.strip():
        return ""
    return errors.name(f"{owner}: the flavour", given, MAX_TEXT)
