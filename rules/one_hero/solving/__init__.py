"""The fast path to a fight's odds.

No rule reads the hero's HP, so the rules are run once for each field, and not once for each
field and each HP. What is left is arithmetic.
"""
