"""The verbs that move objects from zone to zone."""
