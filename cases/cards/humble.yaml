format: 1
name: Humble
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Until end of turn, target creature loses all abilities and has base power and toughness 0/1.
