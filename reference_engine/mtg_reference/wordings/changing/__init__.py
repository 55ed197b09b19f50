"""Continuous effects that change what an object is, or whose it is (613.1)."""
