"""A still picture of a tree of widgets, for a page where Python is not running."""

from ipywidgets import (
    HTML,
    Accordion,
    Box,
    Button,
    Checkbox,
    Dropdown,
    IntSlider,
    RadioButtons,
    Text,
    Textarea,
    Widget,
)

from rules.widgets.custom import CustomWidget
from rules.widgets.markup import Html, join, tag


def picture(widget: Widget) -> Html:
    """The widget as it stands, with its real labels and numbers."""
    classes = widget._dom_classes
    if "rb-hidden" in classes:
        return Html()
    if type(widget) is not Accordion and isinstance(widget, Box):
        return tag("div", map(picture, widget.children), class_=" ".join(classes))
    inside = _inside(widget)
    return tag("div", inside, class_=" ".join(classes)) if classes else inside


def _inside(widget: Widget) -> Html:
    match widget:
        case CustomWidget():
            return widget.picture()
        case HTML():
            return Html(widget.value)
        case Accordion():
            return join(
                tag("details", tag("summary", title), picture(child), class_="rb-fold")
                for title, child in zip(widget.titles, widget.children, strict=True)
            )
        case IntSlider():
            share = (widget.value - widget.min) / (widget.max - widget.min)
            track = tag("span", tag("i", style=f"left:{share:.1%}"), class_="rb-track")
            parts = tag("span", widget.description), track, tag("b", widget.value)
            return tag("div", parts, class_="rb-slider")
        case Checkbox():
            return _ticked("☑" if widget.value else "☐", widget.description)
        case RadioButtons():
            marks = (
                _ticked("◉" if value == widget.value else "○", label)
                for label, value in widget.options
            )
            return tag("div", tag("b", widget.description), marks)
        case Dropdown() | Text() | Textarea():
            value = widget.label if isinstance(widget, Dropdown) else widget.value
            return tag(
                "div", tag("span", widget.description), tag("span", value), class_="rb-field"
            )
        case Button():
            return tag("span", widget.description, class_=f"rb-button {widget.button_style}")
    raise TypeError(f"There is no still picture for a {type(widget).__name__}.")


def _ticked(mark: str, label: str) -> Html:
    return tag("div", f"{mark} {label}", class_="rb-tick")
