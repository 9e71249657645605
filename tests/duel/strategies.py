from hypothesis import strategies as st

from rules.duel import Rulings
from rules.duel.fight import Setup
from rules.duel.tactics import TACTICS

rulings = st.builds(Rulings, **{switch.id: st.booleans() for switch in Rulings.switches()})
advantages = st.integers(-2, 2)
tactics = st.sampled_from(["best", *TACTICS])


def setups(most_wounds, tactics=tactics):
    wounds = st.integers(1, most_wounds)
    return st.builds(Setup, wounds, wounds, advantages, rulings, tactics, tactics)
