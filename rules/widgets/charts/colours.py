"""Colours from Okabe and Ito's palette, which colour-blind readers can tell apart."""

from collections.abc import Sequence

BLUE = "#1f7fbf"
ORANGE = "#e69f00"
VERMILION = "#d55e00"
PURPLE = "#cc79a7"
GREEN = "#009e73"
GREY = "#8a8a8a"

PINNED_AND_NOW = (ORANGE, BLUE)
BAD_TO_GOOD = ("#a84300", "#eba35c", "#f4efe6", "#7db7dc", "#0b5c94")


def blend(scale: Sequence[str], share: float) -> str:
    """The colour that lies a share of the way along a scale."""
    along = share * (len(scale) - 1)
    step = min(int(along), len(scale) - 2)
    low, high = (bytes.fromhex(colour[1:]) for colour in scale[step : step + 2])
    mixed = (round(a + (b - a) * (along - step)) for a, b in zip(low, high, strict=True))
    return f"#{bytes(mixed).hex()}"


def pale(colour: str) -> str:
    """A tint of a colour, for dark words to stand on."""
    return blend((colour, "#ffffff"), 0.55)
