"""Coins and dice (705, 706)."""
