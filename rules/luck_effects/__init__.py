"""What a stroke of luck does, in terms that every system can apply to its own fights."""
