from rules.duel import blows
from rules.duel.panels import drawings


def test_a_drawn_throw_is_read_by_the_rules(monkeypatch):
    assert "The defender hits. Advantage +2: defender." in drawings.throws([(1, 4)]).text
    monkeypatch.setattr(blows, "LOWEST_HIT", 5)
    monkeypatch.setattr(blows, "WIDE_GAP", 4)
    assert "Both miss. Advantage +1: defender." in drawings.throws([(1, 4)]).text
