"""A book of one page, for the tests that need a build but not the whole book."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

_FIGURE = """from rules import dever

even = dever.odds(dever.Hero(9, 12), dever.Enemy(9, 12))
print(f"The hero wins {even.chance('win') * 100.0:.1f}% of the time.")"""
_PANEL = "from rules.widgets import dever as panels\n\npanels.explorer()"


def cut_down(copy):
    """Leave a copy of the book with only a front page, which has a panel. Returns its notebook."""
    (copy / "_toc.yml").write_text("format: jb-book\nroot: book/index\n")
    cells = [
        new_markdown_cell("# A small book\n\nIt costs $x$. See [the odds](#explore-the-odds)."),
        new_code_cell(_FIGURE),
        new_markdown_cell("## Explore the odds"),
        new_code_cell(_PANEL, metadata={"tags": ["panel"]}),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = copy / "book/index.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), notebook)
    return notebook
