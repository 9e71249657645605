"""What every sheet of paper is made of, and the panel that prints one."""
