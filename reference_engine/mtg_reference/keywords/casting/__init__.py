"""Keywords that are ways to cast a spell, costs, or abilities of a card in a hand or graveyard."""
