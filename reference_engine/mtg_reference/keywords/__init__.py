"""Keyword abilities (702) and keyword actions (701). Each module registers its own."""
