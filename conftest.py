"""Settings for the tests and the notebooks alike."""

from hypothesis import settings

# Seeded, so that a run that fails fails again.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    """nbval compares plain text and Markdown. A panel's plain text is its headline."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
