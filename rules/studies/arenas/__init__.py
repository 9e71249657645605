"""Each system's `Arena`."""
