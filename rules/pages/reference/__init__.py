"""What the reference pages show. None of it is live, so those pages start no Python."""

from rules.pages.reference.licences import software
from rules.pages.reference.origins import origins_table
from rules.pages.reference.terms import glossary
from rules.pages.reference.verdicts import claims, unchecked_claims, verdicts_table

__all__ = ["claims", "glossary", "origins_table", "software", "unchecked_claims", "verdicts_table"]
