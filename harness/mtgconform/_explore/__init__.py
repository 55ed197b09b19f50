"""How the reference engine reads cards, and where another engine plays them otherwise."""
