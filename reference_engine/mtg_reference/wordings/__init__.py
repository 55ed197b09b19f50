"""The wordings of rules text. Each module holds some phrases, and the nodes that they are read as."""
