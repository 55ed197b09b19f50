"""From a card's text to ability trees. The reader knows no game; the wordings are registered with it."""
