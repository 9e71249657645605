"""What the reference pages say: the rulings, the authors' claims, the terms and the software."""
