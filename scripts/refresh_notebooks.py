"""Run the notebooks and store their outputs, which nbval then holds the rules to.

It also aims each link at the notebook that now holds its section, in JupyterLab's spelling.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from rules.publish.links import for_jupyterlab

BOOK = Path(__file__).parents[1] / "book"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = for_jupyterlab(cell.source, path)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
    client.execute(cwd=path.parent)
    notebook.metadata.language_info.pop("version")
    for cell in notebook.cells:
        if "panel" in cell.metadata.get("tags", ()):
            for output in cell.outputs:
                # A saved widget is dead and its picture long, so keep only the headline.
                output.data = {"text/plain": output.data["text/plain"]}
    nbformat.write(notebook, path)
    print(f"Refreshed {path.name}")


if __name__ == "__main__":
    # With no arguments it runs them all.
    for each in [*map(Path, sys.argv[1:])] or sorted(BOOK.glob("*.ipynb")):
        refresh(each)
