from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from rules.core.solver.flow import Flow
from rules.core.solver.loops import components_of

NODES = 5
OUT = -1

targets = st.dictionaries(st.integers(-2, NODES - 1), st.integers(1, 9))
inflows = st.dictionaries(st.integers(-1, NODES - 1), st.fractions(0, 1).filter(bool), min_size=1)


@given(st.lists(targets, min_size=NODES, max_size=NODES), inflows)
def test_each_node_is_visited_as_often_as_chance_flows_into_it(weights, inflow):
    edges = {}
    for node, ways in enumerate(weights):
        leaky = {OUT: 1} | ways
        edges[node] = [(target, Fraction(n, sum(leaky.values()))) for target, n in leaky.items()]
    flow = Flow(edges, components_of(edges, edges))
    visits = flow.visits(inflow)
    for node, count in visits.items():
        passed_on = sum(visits.get(n, 0) * p for n in edges for t, p in edges[n] if t == node)
        assert count == inflow.get(node, 0) + passed_on
    assert sum(flow.stops(inflow).values()) == sum(inflow.values())
