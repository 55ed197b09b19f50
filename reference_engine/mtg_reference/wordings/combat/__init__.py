"""Restrictions, requirements and permissions in combat (508.1c-d, 509.1b-c, 510.1)."""
