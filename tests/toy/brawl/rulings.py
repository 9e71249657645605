"""What the book does where the rules are silent."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, switch

HAYMAKERS = switch(
    "haymakers",
    "Is a 6 a haymaker?",
    Option(False, "No", "A 6 is a punch like any other.", Origin.INFERRED),
    Option(True, "Yes", "A 6 gives the foe two bruises.", Origin.HOUSE),
)


@dataclass(frozen=True)
class Rulings(Switches):
    RULINGS = (HAYMAKERS,)

    haymakers: bool = False
