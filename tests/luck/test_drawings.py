from rules.luck.panels import drawings


def test_the_drawings_read_the_die_as_the_post_and_its_readers_do():
    assert "1–3 is unlucky, and 4–6 is lucky" in drawings.a_test().text
    ways = drawings.d6_ways().text
    assert "unlucky on 1–2, nothing on 3–4, lucky on 5–6." in ways
    assert "unlucky on 1, nothing on 2–5, lucky on 6." in ways
