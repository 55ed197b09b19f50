"""Damage: dealing it, fighting, and the effects that prevent, redirect or change it."""
