"""A whole fight, for a party against NPCs and henchmen, and the days of healing after it."""
