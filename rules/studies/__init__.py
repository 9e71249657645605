"""Questions about any system's fights: sizing, weighing rulings, comparing, checking claims."""
