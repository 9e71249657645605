"""What an explorer answers with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.words import Chance
from rules.widgets.charts import Chart
from rules.widgets.markup import Html
from rules.widgets.table import Table

Exhibit = Chart | Table | Html


@dataclass(frozen=True)
class Report:
    """Each of an explorer's answers must have the same kinds of exhibit, in order.

    One that has `chances` can be pinned. Those and the `averages` are named to begin a sentence.
    """

    headline: str
    exhibits: Sequence[Exhibit]
    chances: Mapping[str, Chance] = field(default_factory=dict)
    averages: Mapping[str, Chance | None] = field(default_factory=dict)
    simulated: bool = False
