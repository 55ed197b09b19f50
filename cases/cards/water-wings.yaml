format: 1
name: Water Wings
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Until end of turn, target creature you control has base power and toughness 4/4 and gains flying and hexproof.
