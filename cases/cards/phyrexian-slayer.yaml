format: 1
name: Phyrexian Slayer
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Minion]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature becomes blocked by a white creature, destroy that creature. It can't be regenerated.
