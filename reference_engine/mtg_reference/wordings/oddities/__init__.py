"""Wordings of one or two cards each, which no grammar should bother with. They go by text, never by name."""
