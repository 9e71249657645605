"""A log as Markdown."""

import re
from collections.abc import Iterable

from rules.core.game import LogEntry, paragraphs
from rules.core.rulings import Switches

# A line's first mark may start a list or a heading. The rest are markup anywhere, in some dialect.
_MARKUP = re.compile(r"[\\`*_\[\]<>&$|~#^{}]|^[-+=]")
_NUMBERED = re.compile(r"^[0-9]+(?=[.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def log_markdown(
    title: str, opening: str, log: Iterable[LogEntry], rulings: Switches | None = None
) -> str:
    blocks = [f"# {escaped(title)}"]
    if opening:
        blocks.append(escaped(opening))
    for heading, said in paragraphs(log):
        blocks += f"## {escaped(heading)}", "\n".join(f"- {escaped(line)}" for line in said)
    if rulings:
        answers = (
            f"- {escaped(switch.question)} {escaped(option.full_text)} ({option.origin})"
            for switch in rulings.switches()
            for option in switch.options
            if option.value == getattr(rulings, switch.id)
        )
        blocks += "## Rulings in force", "\n".join(answers)
    return "\n\n".join(blocks) + "\n"
