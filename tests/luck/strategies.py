from hypothesis import strategies as st

from rules.luck import Rulings, Scene

WAYS = ("any_die", "thirds", "extremes", "halves", "odd_even", "wearing", "recovering")

_said_or_not = st.sampled_from([None, True, False])

scenes = st.builds(
    Scene,
    indoors=_said_or_not,
    dark=_said_or_not,
    unarmed=st.booleans(),
    unarmoured=st.booleans(),
    foe_unarmed=st.booleans(),
    foe_unarmoured=st.booleans(),
    foe_kind=st.sampled_from(["person", "beast", "thing"]),
)
rulings = st.builds(Rulings, test=st.sampled_from(WAYS), original_ten=st.booleans())
