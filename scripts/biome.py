"""Run Biome, the linter for JavaScript and CSS, with no need for Node on the PATH."""

import sys
from pathlib import Path

from rules.publish import node
from rules.publish.errors import PublishError

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    try:
        node.run(node.packages(ROOT) / "@biomejs/biome/bin/biome", *sys.argv[1:], cwd=ROOT)
    except PublishError as error:
        sys.exit(str(error))
    print("Biome found nothing wrong.")
