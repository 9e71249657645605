"""Everhammer on one page."""

from rules.core.rulings import Origin
from rules.core.words import count
from rules.everhammer import Rulings
from rules.everhammer.attack import SPELL_REACH, VOICE_REACH
from rules.everhammer.character import HENCHMAN_LINE, MAX_MAGIC
from rules.everhammer.initiative import initiative_element
from rules.everhammer.panels.glyphs import glyph
from rules.everhammer.panels.tables import dice_table
from rules.everhammer.ranges import BANDS, FREE_MANOEUVRES, fatigue_for, manoeuvres_between
from rules.everhammer.reading import GREAT_SUCCESS, SUCCESS, degree, fatigue_change
from rules.everhammer.situation import AVERAGE_CHALLENGE
from rules.widgets.markup import Html, tag
from rules.widgets.printing.layout import columns, grid, line, part, points, reference, ruled, says
from rules.widgets.table import Table

SOURCE = Origin.SOURCE

CREDIT = (
    "Everhammer is from the blog Transitive Gaming, 3 December 2010: transitivegaming.blogspot.com."
)


def sheet(rulings: Rulings) -> Html:
    body = columns(
        _pool(rulings),
        _dice(rulings),
        _reading(rulings),
        _turns(rulings),
        _ranges(rulings),
        _attacking(rulings),
        _recovering(rulings),
    )
    return reference("everhammer", "Everhammer", rulings, body, credit=CREDIT)


def _pool(rulings: Rulings) -> Html:
    ceiling = {False: f"It runs up to {MAX_MAGIC}.", True: "It is at most its linked Element."}

    def adds(colour: str, text: str, *more: Html) -> Html:
        return tag("li", glyph(colour), tag("span", says(text, SOURCE), more))

    dice = (
        adds(
            "blue",
            "*Blue* equal to your Element.",
            ruled(rulings, "magic", "A spell uses Magic."),
            ruled(rulings, "magic_ceiling", ceiling),
        ),
        adds("yellow", "*A yellow* for your specialty, and each level of Major in your power."),
        adds("white", "*A white* for a power, a 0-point power, and an ally who assists."),
        adds(
            "purple",
            "*The opposition* is their score in the same Element, or a difficulty "
            f"({AVERAGE_CHALLENGE} is average): *one purple, the rest black*. Each defensive power "
            "turns a black purple, and adds a purple for each level of Major.",
        ),
        adds(
            "black",
            "*A black* for an ally who shelters them, and each point of fatigue over your score.",
        ),
    )
    return part("Gather the pool", tag("ul", dice, class_="rb-pool"))


def _dice(rulings: Rulings) -> Html:
    return part(
        "With ordinary dice",
        dice_table().html,
        line(
            ruled(rulings, "faces", "The faces are Warhammer's."),
            ruled(rulings, "numbers", "The numbering is this book's."),
        ),
    )


def _reading(rulings: Rulings) -> Html:
    cancel = {True: "They cancel one for one first.", False: "They do not cancel: both apply."}
    comet = {False: "A comet is not a hammer.", True: "A comet is also a hammer."}
    decks = {
        "none": "Use the book's cards.",
        "fortune": "Use your own fortune deck.",
        "all": "Use your own fortune, wound and disorder decks.",
    }
    return part(
        "Read it",
        points(
            says("*Swords* cancel *hammers*. If a hammer is left, you succeed.", SOURCE),
            ruled(rulings, "chains", "*Hammer+* is a hammer, and adds a yellow die, every time."),
            [
                says(
                    f"Any *eagles* shed {-fatigue_change(eagles=1, skulls=0)} fatigue, and any "
                    f"*skulls* add {fatigue_change(eagles=0, skulls=1)}.",
                    SOURCE,
                ),
                ruled(rulings, "eagles_cancel_skulls", cancel),
                ruled(rulings, "locations", "A location's effect replaces the fatigue."),
            ],
            [
                says(
                    "A *comet* flips a fortune card for its better meaning, and a *chaos star* for "
                    "its worse.",
                    SOURCE,
                ),
                ruled(rulings, "comet_succeeds", comet),
                ruled(rulings, "own_decks", decks),
            ],
        ),
    )


def _turns(rulings: Rulings) -> Html:
    melee, ambush, social = (
        initiative_element(opening, rulings).title() for opening in ("melee", "ambush", "social")
    )
    return part(
        "Initiative and turns",
        line(
            says(f"Roll *{melee}*, or *{ambush}* in an ambush.", SOURCE),
            ruled(rulings, "social_initiative", f"In a war of words, roll *{social}*."),
            ruled(
                rulings, "initiative", "Use blue dice alone: most hammers first, players on ties."
            ),
            says(
                "Each type of henchman rolls once. A roll is a slot for anyone on that side.",
                SOURCE,
            ),
        ),
        line(
            ruled(rulings, "turn", "*A turn* is one action."),
            says(
                f"It has {count(FREE_MANOEUVRES, 'free manoeuvre')}, and each further one costs "
                f"{fatigue_for(FREE_MANOEUVRES + 1, rulings)} fatigue: move, ready a weapon, use "
                "the scenery, *assist* or *shelter*.",
                SOURCE,
            ),
            ruled(rulings, "help", "Each helper gives one die, until their next turn."),
        ),
    )


def _ranges(rulings: Rulings) -> Html:
    def cost(near: int, far: int) -> str:
        manoeuvres = manoeuvres_between(near, far)
        return f"{manoeuvres} ({fatigue_for(manoeuvres, rulings)})" if near < far else ""

    names = [band.title() for band in BANDS]
    places = range(len(BANDS))
    rows = [[names[near], *(cost(near, far) for far in places[1:])] for near in places[:-1]]
    dash = {
        False: "Even the longest dash has its free manoeuvre.",
        True: "The longest dash has no free manoeuvre.",
    }
    return part(
        "Range",
        line(
            says("Manoeuvres to move, either way, with the fatigue in brackets.", SOURCE),
            ruled(rulings, "disengaging", "To leave Engaged is to disengage."),
            ruled(rulings, "dash_costs_seven", dash),
        ),
        grid(Table("Manoeuvres and fatigue between bands", ["Between", *names[1:]], rows)),
    )


def _attacking(rulings: Rulings) -> Html:
    tracks = {
        False: "So do more disorders than *Water*.",
        True: "Disorders count with the wounds.",
    }
    return part(
        "Attacking",
        line(
            says("They defend with the Element that you chose.", SOURCE),
            ruled(rulings, "mental", "Fire and Earth deal *wounds*; Air and Water, *disorders*."),
            ruled(
                rulings,
                "reach",
                "Be Engaged, unless a weapon or power reaches farther. A war of words carries to "
                f"{BANDS[VOICE_REACH].title()}, and a spell to {BANDS[SPELL_REACH].title()}.",
            ),
        ),
        line(
            ruled(
                rulings,
                "damage",
                f"*A hit deals {count(degree(SUCCESS), 'card')}*, or {degree(GREAT_SUCCESS)} with "
                f"{GREAT_SUCCESS} or more net hammers.",
            ),
            says("More wounds than *Earth* put you out.", SOURCE),
            ruled(rulings, "disorders_count_as_wounds", tracks),
            ruled(
                rulings,
                "take_out",
                "A foe is out at once if a player's net hammers reach its *take-out line*, which "
                f"is {HENCHMAN_LINE} for henchmen.",
            ),
        ),
    )


def _recovering(rulings: Rulings) -> Html:
    spends = {True: "Initiative counts as a roll.", False: "Initiative does not count as a roll."}
    return part(
        "Recovering",
        line(
            says(
                "*Assess the Situation* with an Element not yet rolled in this fight, against a "
                f"purple and a black for each engaged foe. Success sheds {degree(SUCCESS)} "
                f"fatigue, or {degree(GREAT_SUCCESS)} with {GREAT_SUCCESS} net hammers.",
                SOURCE,
            ),
            ruled(rulings, "assess", "It takes your action, and eagles work even at a location."),
            ruled(rulings, "initiative_spends_element", spends),
        ),
        line(
            says(
                "*After a fight*, shed fatigue equal to your highest Element. Once a day each, "
                "roll Earth to lose a wound, Water to lose a disorder, and a healer's magic to "
                "lose one more.",
                SOURCE,
            ),
            ruled(rulings, "healing", f"The difficulty is {AVERAGE_CHALLENGE}."),
            ruled(rulings, "next_day", "A night's rest sheds all fatigue."),
        ),
    )
