"""What the reference pages show. None of it is live, so those pages start no Python."""

from rules.widgets.reference.licences import software
from rules.widgets.reference.origins import origins_table
from rules.widgets.reference.terms import glossary
from rules.widgets.reference.verdicts import claims, unchecked_claims, verdicts_table

__all__ = ["claims", "glossary", "origins_table", "software", "unchecked_claims", "verdicts_table"]
