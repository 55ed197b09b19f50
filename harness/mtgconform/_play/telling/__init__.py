"""A case and a game in words."""
