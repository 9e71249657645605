"""Each system's `FightAdapter`."""
