format: 1
name: Hinder
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell. If that spell is countered this way, put that card on your choice of the top or bottom of its owner's library instead of into that player's graveyard.
