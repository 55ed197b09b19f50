"""Keeping a game's state up to date: layers, lasting effects and triggers. Nothing here asks a player."""
