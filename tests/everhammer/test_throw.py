import pytest

from rules import RulesError, everhammer
from rules.core.game import Game
from rules.everhammer import Pool, Rulings


def test_two_hammer_plus_faces_add_two_yellows():
    game = everhammer.roll(Pool(yellow=2)).roll("hammer+ hammer+")
    assert [die.name for die in game.next_roll.dice] == ["yellow", "yellow"]
    chained = game.roll(["hammer+", "blank"])
    assert len(chained.next_roll.dice) == 1
    assert chained.roll("hammer").state.result.net == 4


def test_a_hammer_and_a_hammer_plus_make_two():
    game = everhammer.roll(Pool(blue=1, yellow=1)).roll(["hammer", "hammer+"]).roll(["blank"])
    assert game.state.result.net == 2
    assert "Success, with 2 net hammers. As an attack, it deals 1 wound" in repr(game)


def test_ordinary_dice_are_read_by_number():
    game = everhammer.roll(Pool(1, 1, 1, 1, 1)).roll("8, 4, 4, 5, 3")
    faces = [face for _, face in game.state.result.fallen]
    assert faces == ["hammer", "comet", "eagle", "swords", "double skull"]
    assert "Failure" in repr(game)
    assert "Skulls: gain 1 fatigue. Fortune turns for the better" in repr(game)


def test_the_book_rolls_a_whole_chain_as_one_move():
    start = everhammer.roll(Pool(yellow=40), seed=1)
    done = start.roll()
    assert (len(done.answers) > 1, done.ending, done.undo()) == (True, "success", start)
    assert Game(start.setup, seed=1).replay(done.answers).log == done.log


def test_an_empty_pool_fails():
    assert everhammer.roll(Pool()).roll().ending == "failure"


def test_the_take_out_line_and_the_switches():
    def told(faces, line=0, **switches):
        pool = Pool(yellow=2, purple=1)
        return repr(everhammer.roll(pool, Rulings(**switches), take_out=line).roll(faces))

    assert "take-out" in told("hammer hammer blank", line=2)
    assert "take-out" not in told("hammer hammer swords", line=2)
    assert "Success" in told("comet blank blank", comet_succeeds=True)
    assert "shed 1" in told("eagle eagle skull")
    assert "stays as it is" in told("eagle eagle skull", eagles_cancel_skulls=False)
    assert "Flip a fortune card, and take its worse" in told(
        [1, 1, "chaos star"], own_decks="fortune"
    )


def test_faces_with_two_words_are_read():
    game = everhammer.roll(Pool(purple=3)).roll("Double Swords, chaos star and double skull")
    assert (game.state.result.net, game.state.result.skulls) == (-2, 2)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(
        RulesError, match="blue d8 must be 'blank', 'eagle' or 'hammer', not 'comet'"
    ):
        everhammer.roll(Pool(blue=1)).roll("comet")
