"""The order in which the site runs a page's panel cells."""

import pytest

from rules.publish.kernel.cells import Cell, running_order


@pytest.mark.parametrize(
    ("codes", "order"),
    [
        (["import a\na.one()", "import a\na.two()"], [1, 0]),
        (["import a\na.one()", "a.two()"], [0, 1]),
        (["x = one()\nx", "other()", "y = two(x)\ny", "three(y)"], [0, 2, 3, 1]),
        (["x = one()\nx", "two(x)", "x = three()\nx"], [0, 1, 2]),
        (["def make(): ...\none()", "make()"], [0, 1]),
        (["import a as p\np.one()", "p.two()", "import b as p\np.one()"], [0, 1, 2]),
    ],
)
def test_the_last_cell_runs_as_early_as_its_names_allow(codes, order):
    cells = dict(enumerate(map(Cell, codes)))
    assert running_order(cells, reversed(cells)) == order
