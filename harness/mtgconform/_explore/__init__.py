"""Asking the reference engine about cards: how it reads them, and where another engine plays them otherwise."""
