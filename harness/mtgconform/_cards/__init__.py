"""Card facts by name and edition, from card files and from bulk data."""

from .._spelling import fold, slug
from .index import Cards

__all__ = ["Cards", "fold", "slug"]
