"""Print a notebook as plain text, for `git diff`. It needs only the standard library."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def lines(notebook: dict[str, Any]) -> Iterator[str]:
    """Each cell, and the outputs that nbval compares. HTML is left out."""
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", ())
        yield " ".join(["# %%", cell["cell_type"], cell.get("id", ""), *tags])
        yield from "".join(cell["source"]).splitlines()
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            text = data.get("text/markdown") or data.get("text/plain") or output.get("text")
            yield from (
                f"#> {line}" for line in "".join(text or output["output_type"]).splitlines()
            )
        yield ""
    yield "# %% metadata"
    yield json.dumps(notebook["metadata"], indent=1, ensure_ascii=False)


if __name__ == "__main__":
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    try:
        text = "\n".join(lines(json.loads(text))) + "\n"
    except json.JSONDecodeError:
        print("Not valid JSON, as in a merge conflict:", flush=True)
    sys.stdout.buffer.write(text.encode())
