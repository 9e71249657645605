"""The Luck in the Head, brought into the other systems' fights."""
