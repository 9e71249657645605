"""Turning the book into a static site whose panels are live."""

__all__: list[str] = []
