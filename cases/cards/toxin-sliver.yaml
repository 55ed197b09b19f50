format: 1
name: Toxin Sliver
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Sliver]
power: "3"
toughness: "3"
text: |-
  Whenever a Sliver deals combat damage to a creature, destroy that creature. It can't be regenerated.
