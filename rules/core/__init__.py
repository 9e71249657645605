"""What every system shares: prompts, the game record, rulings and the solver."""

__all__: list[str] = []
