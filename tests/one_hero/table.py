"""A campaign to work without a panel."""

from itertools import groupby

from rules.one_hero import MIRA, Rulings, Tables
from rules.one_hero.autoplay import OneHeroAutoplay
from rules.one_hero.saves import PLAY, Group, Lineup
from rules.play.session import PlaySession
from rules.storage.codec import encode
from rules.storage.play import Edit, Preferences

AUTOPLAY = OneHeroAutoplay()
USUAL = Preferences()


def lineup(*enemies, hero=MIRA, leader=None, start="close", surprise="none"):
    groups = tuple(Group(enemy, len(list(run))) for enemy, run in groupby(enemies))
    return Lineup(hero, groups, leader, Rulings(), Tables(), start, surprise, "attack")


def begin(*enemies, seed=1, **options):
    return PlaySession(PLAY, PLAY.new_fight(lineup(*enemies, **options), seed=seed))


def answer(session, *answers):
    """A string is an option, and anything else is dice."""
    for each in answers:
        game = session.fight.game
        after = game.choose(each) if isinstance(each, str) else game.roll(each)
        session = session.after_move(lambda _game, after=after: after)
    return session


def big_button(session, preferences=USUAL):
    move = AUTOPLAY.next_move(session.fight.game, preferences)
    return session.after_move(lambda game: AUTOPLAY.follow_up(move.make(game), preferences))


def _typed(scores):
    return {key: str(value) for key, value in scores.items()}


def change(session, who, **scores):
    return session.with_edit(Edit("change", str(who), scores=_typed(scores)))


def remove(session, place):
    return session.with_edit(Edit("remove", str(place)))


def add(session, enemy, **scores):
    return session.with_edit(Edit("add", "", enemy.name, _typed(scores), encode(enemy)))


def rest(session, kind, **scores):
    return session.with_edit(Edit("rest", kind, scores=_typed(scores)))
