"""Counters (122): putting, removing and moving them, and the keyword actions that do so."""
