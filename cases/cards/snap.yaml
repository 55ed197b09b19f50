format: 1
name: Snap
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return target creature to its owner's hand. Untap up to two lands.
