"""What the authors say of their own rules, put to the engine."""

from rules.studies.reference.claims import dever, duel, everhammer, luck, one_hero

CHECKLISTS = {
    each.CLAIMS.system.page: each.CLAIMS for each in (dever, luck, one_hero, everhammer, duel)
}
