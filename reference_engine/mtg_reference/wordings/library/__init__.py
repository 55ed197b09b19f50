"""What is done with libraries and other hidden cards: looking, revealing, searching, milling, shuffling."""
