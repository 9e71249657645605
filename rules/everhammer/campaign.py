"""A party that lasts, and the GM's changes."""

from rules.core.game import Game
from rules.everhammer.initiative import PARTY
from rules.everhammer.tracker.encounter import Encounter
from rules.everhammer.tracker.party import ALL_OUT, Party, party_after, with_party
from rules.everhammer.tracker.state import Battle
from rules.play.adapter import CampaignAdapter


class EverhammerCampaign(CampaignAdapter[Encounter, Battle]):
    noun, plural = "party", "parties"
    carried_kind = Party

    def is_over(self, game: Game[Battle]) -> bool:
        return bool(game.state.day)

    def carried(self, game: Game[Battle]) -> Party | None:
        party = party_after(game.state)
        is_hurt = any(each.wounds or each.disorders or each.fatigue for each in party.members)
        is_treated = any(each.treated for each in party.members)
        return party if game.state.day or is_hurt or is_treated or party.fortune_deck else None

    def why_not_on(self, game: Game[Battle]) -> str:
        battle = game.state
        if battle.day and battle.turn and battle.turn.action and game.position.given:
            return "Finish the healing roll first, or undo it."
        return (
            ALL_OUT
            if battle.team(PARTY) and all(map(battle.is_overcome, battle.team(PARTY)))
            else ""
        )

    def with_carried(self, setup: Encounter, party: Party) -> Encounter:
        return Encounter(with_party(setup.start, party))


ADAPTER = EverhammerCampaign()
