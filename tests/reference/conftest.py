collect_ignore = ["games"]  # several to a file, so `test_games.py` reads them and the plugin must not
