format: 1
name: Vision Skeins
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Each player draws two cards.
