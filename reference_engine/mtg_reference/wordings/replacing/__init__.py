"""Replacement effects that say "would" and "instead", or "skip" (614.1a-b)."""
