format: 1
name: Frenzy Sliver
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Sliver]
power: "1"
toughness: "1"
text: |-
  All Sliver creatures have frenzy 1.
