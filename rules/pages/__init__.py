"""What spans systems: saves, own content, the comparison, paper and the reference pages."""
