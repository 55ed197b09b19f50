"""Which cases there are for each rule: what `coverage` and `rule` print."""
