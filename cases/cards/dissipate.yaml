format: 1
name: Dissipate
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard.
