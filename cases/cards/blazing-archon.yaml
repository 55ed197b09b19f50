format: 1
name: Blazing Archon
mana_cost: "{6}{W}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Archon]
power: "5"
toughness: "6"
keywords: [Flying]
text: |-
  Flying
  Creatures can't attack you.
