from hypothesis import strategies as st

from rules.dever import Enemy, Hero, Rulings

heroes = st.builds(Hero, st.integers(5, 12), st.integers(1, 26), st.integers(0, 12))
mortals = st.builds(Enemy, st.integers(4, 15), st.integers(1, 14))
enemies = st.builds(
    Enemy, st.integers(4, 15), st.integers(1, 14), st.sampled_from([False] * 3 + [True])
)
gauntlets = st.lists(enemies, min_size=1, max_size=3)
rulings = st.builds(
    Rulings,
    floor_total=st.sampled_from([False] * 3 + [True]),
    enemy_falls_first=st.booleans(),
    luck_leaves_one=st.booleans(),
)
