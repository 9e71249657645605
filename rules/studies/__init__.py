"""What spans systems: the designer's bench, the comparison and the reference pages."""
