"""Playing a case on an engine. `driver.play` is the way in.

Imports go one way: `driving` uses `judging`, which uses `telling`, and all three use `conversation`.
"""
