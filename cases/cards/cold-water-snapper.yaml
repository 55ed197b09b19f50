format: 1
name: Cold-Water Snapper
mana_cost: "{5}{U}"
colors: [blue]
types: [Creature]
subtypes: [Turtle]
power: "4"
toughness: "5"
keywords: [Hexproof]
text: |-
  Hexproof
