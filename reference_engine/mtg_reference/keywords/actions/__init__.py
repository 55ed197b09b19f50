"""The keyword actions (701) that the rules define in terms of plainer ones."""
