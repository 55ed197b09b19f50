"""Turning a case's steps and choices into requests, and moving the game on between them."""
