format: 1
name: Turn to Frog
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Until end of turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1.
