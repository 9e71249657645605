"""Fights that are small enough to solve in several ways."""

from hypothesis import strategies as st

from rules.one_hero import Enemy, Hero, Rulings, Spell, Trait
from rules.one_hero.ranges import REACHES
from rules.one_hero.samples import ACTION_TRAITS, TRAITS
from rules.one_hero.tables import RANKS
from rules.one_hero.traits import OCCASIONS

scores = st.integers(6, 18)
reaches = st.sampled_from(["close", *REACHES])
starts = st.sampled_from(REACHES)
surprises = st.sampled_from(["none", "uncertain", "surprised"])

own_traits = st.builds(
    Trait,
    st.just("Own"),
    when=st.sampled_from(list(OCCASIONS)),
    attribute=st.sampled_from([None, "charisma"]),
    difficulty=st.sampled_from(["favourable", "severe"]),
    extra_damage=st.integers(0, 1),
    pushes=st.booleans(),
)


def heroes(*, plain=False):
    extras = {
        "spell": st.none() | st.builds(Spell, scores, st.integers(1, 2), reaches),
        "trait": st.sampled_from([None, *ACTION_TRAITS]),
    }
    return st.builds(
        Hero,
        *[scores] * 4,
        hp=st.integers(1, 4),
        soak=st.integers(0, 2),
        weapon_step=st.sampled_from([1, 2, 7]),
        fray_die=st.sampled_from([6, 4, 12, 0]),
        reach=reaches,
        **({} if plain else extras),
    )


@st.composite
def groups(draw, most, *, plain=False):
    traits = st.sampled_from(TRAITS) if plain else st.sampled_from(TRAITS) | own_traits
    size = draw(st.integers(1, most))
    leader = draw(st.integers(0, 2 * size))
    return [
        draw(
            st.builds(
                Enemy,
                st.sampled_from(["minion", *RANKS]),
                st.integers(1, 3),
                st.sampled_from(["1", "1d4", "1d2+1"]),
                st.integers(0, 2),
                st.sampled_from(["unsteady", "trained", "fanatical", 18]),
                traits=st.lists(traits, max_size=2),
                reach=reaches,
                start=st.none() | starts,
                leader=st.just(place == leader),
                cover=st.sampled_from([None, None, "barrier"]),
            )
        )
        for place in range(size)
    ]


rulings = st.builds(
    Rulings,
    **{s.id: st.sampled_from([o.value for o in s.options]) for s in Rulings.switches()},
)
