"""What a game is made of, as data. The rules that act on it are in the packages above."""
