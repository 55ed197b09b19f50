format: 1
name: Reject
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target creature or planeswalker spell unless its controller pays {3}. If that spell is countered this way, exile it instead of putting it into its owner's graveyard.
