"""Comparing what an engine reports with what the case says."""
