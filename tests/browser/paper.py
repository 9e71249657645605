"""Printing a page as a reader would, and reading the little that the tests need of a PDF."""

import re

PAPERS = ("A4", "Letter")


def page_count(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def press_print(scope):
    """A headless browser has no dialog to show, and so returns at once."""
    scope.get_by_role("button", name="Print").click()
