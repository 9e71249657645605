"""What a luck effect does, in terms that every system can apply to its own fights."""
