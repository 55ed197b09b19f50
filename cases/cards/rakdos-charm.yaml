format: 1
name: Rakdos Charm
mana_cost: "{B}{R}"
colors: [black, red]
types: [Instant]
text: |-
  Choose one —
  • Exile target player's graveyard.
  • Destroy target artifact.
  • Each creature deals 1 damage to its controller.
