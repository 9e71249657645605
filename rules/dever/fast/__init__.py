"""Fast ways to the odds. Property tests hold each to the general solver."""
