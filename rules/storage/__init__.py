"""What a reader keeps: saves, links, and content of their own."""
