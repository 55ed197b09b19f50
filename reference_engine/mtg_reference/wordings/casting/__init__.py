"""Wordings about mana, costs, and spells and abilities on the stack."""
