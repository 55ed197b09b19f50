"""Real misreadings of the rules that no mutant stands for. Most are from public bug reports of engines."""
