"""Stock ipywidgets, set up the way that every panel uses them."""

from collections.abc import Callable, Sequence

from ipywidgets import Accordion, Box, Button, Checkbox, IntSlider, RadioButtons, Widget


def slider(label: str, value: int, low: int, high: int) -> IntSlider:
    return IntSlider(value=value, min=low, max=high, description=label, behavior="snap")


def checkbox(label: str) -> Checkbox:
    return Checkbox(value=False, description=label, indent=False)


def radio(question: str, options: Sequence[tuple[str, object]], index: int = 0) -> RadioButtons:
    return RadioButtons(options=options, index=index, description=question)


def button(label: str, on_press: Callable[[], object], *, primary: bool = False) -> Button:
    made = Button(description=label, button_style="primary" if primary else "")
    made.on_click(lambda _button: on_press())
    return made


def box(css_class: str, *children: Widget) -> Box:
    """A container that the style sheet lays out."""
    return Box(children, _dom_classes=[css_class])


def fold(title: str, *children: Widget) -> Accordion:
    """A section that starts closed."""
    return Accordion(children=[box("rb-stack", *children)], titles=[title])


def show(widget: Widget, visible: object) -> None:
    """Show or hide a widget without making it anew."""
    (widget.remove_class if visible else widget.add_class)("rb-hidden")
