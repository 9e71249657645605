"""The error that the `rulebook` command prints as one line."""


class PublishError(Exception):
    """The site could not be built or served. The message says why, and what to do."""
