"""Putting questions to players."""
