collect_ignore = ["7bdc793"]  # its cases are data for these tests
