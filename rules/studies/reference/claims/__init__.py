"""What the authors say of their own rules, put to the engine."""

from rules.dever import claims as dever
from rules.duel import claims as duel
from rules.everhammer import claims as everhammer
from rules.luck import claims as luck
from rules.one_hero import claims as one_hero

CHECKLISTS = {
    each.CLAIMS.system.page: each.CLAIMS for each in (dever, luck, one_hero, everhammer, duel)
}
