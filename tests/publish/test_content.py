"""The cards and luck entries as the browser gets them."""

import sys

from rules import luck
from rules.everhammer.content import CARDS
from rules.publish.content import parsed_content
from tests.support import ROOT, run


def test_parsed_content_is_the_same_and_needs_neither_the_files_nor_their_reader(checkout):
    for path, source in parsed_content(ROOT / "rules").items():
        (checkout / path).write_bytes(source)
    for file in checkout.glob("rules/*/content/*.csv"):
        file.unlink()
    code = (
        "import sys; from rules import luck; from rules.everhammer.content import CARDS;"
        "print(ascii((luck.TABLE, CARDS))); print('rules.storage.sheets.reading' in sys.modules)"
    )
    done = run(sys.executable, "-c", code, cwd=checkout)
    assert done.stdout.splitlines() == [ascii((luck.TABLE, CARDS)), "False"]
