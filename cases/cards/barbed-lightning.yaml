format: 1
name: Barbed Lightning
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose one —
  • Barbed Lightning deals 3 damage to target creature.
  • Barbed Lightning deals 3 damage to target player or planeswalker.
  Entwine {2}
