"""Printing a page as a reader would, and reading the little that the tests need of a PDF."""

import re

PAPERS = ("A4", "Letter")


def page_count(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def press_print(scope):
    """The browser's dialog cannot be worked from here, so `page_count` stands in for it."""
    scope.page.evaluate("() => { printed = false; print = () => { printed = true } }")
    scope.get_by_role("button", name="Print").click()
    assert scope.page.evaluate("window.printed")
