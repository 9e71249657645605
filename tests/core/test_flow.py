from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from rules.core.packing import unpacked
from rules.core.solver.flow import Flow, WholeFlow
from rules.core.solver.loops import components_of

NODES = 5
OUT = -1

targets = st.dictionaries(st.integers(-2, NODES - 1), st.integers(1, 9))
inflows = st.dictionaries(st.integers(-1, NODES - 1), st.fractions(0, 1).filter(bool), min_size=1)


@given(st.lists(targets, min_size=NODES, max_size=NODES), inflows)
def test_whole_numbers_flow_as_fractions_do(weights, inflow):
    edges = {}
    for node, ways in enumerate(weights):
        leaky = {OUT: 1} | ways
        edges[node] = [(target, Fraction(n, sum(leaky.values()))) for target, n in leaky.items()]
    order = components_of(edges, edges)
    stops = WholeFlow(edges, order).stops(inflow)
    assert stops == Flow(edges, order).stops(inflow)
    assert sum(stops.values()) == sum(inflow.values())


def test_a_packed_row_convolves():
    coin = 1 + (1 << 8)
    assert unpacked(coin**4 << 16, 8) == {2: 1, 3: 4, 4: 6, 5: 4, 6: 1}
