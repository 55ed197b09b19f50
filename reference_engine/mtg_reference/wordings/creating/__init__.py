"""Creating tokens (111, 701.7)."""
