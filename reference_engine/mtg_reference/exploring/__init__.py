"""Saying how a card was read, and making up games in which each part of it matters."""
