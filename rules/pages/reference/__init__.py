"""What the reference pages show. None of it is live, so those pages start no Python."""

from typing import TYPE_CHECKING

from rules.core.lazy import on_first_use

__all__ = ["claims", "glossary", "origins_table", "software", "unchecked_claims", "verdicts_table"]

if TYPE_CHECKING:
    from rules.pages.reference.licences import software
    from rules.pages.reference.origins import origins_table
    from rules.pages.reference.terms import glossary
    from rules.pages.reference.verdicts import claims, unchecked_claims, verdicts_table
else:
    # The `rulebook` command imports `bundled`, and must start even if a system's CSV has a fault.
    _HOMES = {"software": "licences", "origins_table": "origins", "glossary": "terms"}
    __getattr__, __dir__ = on_first_use(__name__, dict.fromkeys(__all__, "verdicts") | _HOMES)
