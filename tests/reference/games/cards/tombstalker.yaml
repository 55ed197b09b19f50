format: 1
name: Tombstalker
mana_cost: "{6}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "5"
toughness: "5"
keywords: [Delve, Flying]
text: |-
  Flying
  Delve
