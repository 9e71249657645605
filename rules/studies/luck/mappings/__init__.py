"""The house mapping for each combat system, apart so that a chapter loads only its own."""
