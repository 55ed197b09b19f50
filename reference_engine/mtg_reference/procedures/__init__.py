"""The rules' long procedures: turns, priority, casting, combat and state-based actions."""
