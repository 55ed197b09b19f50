format: 1
name: Abu Ja'far
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human]
power: "0"
toughness: "1"
text: |-
  When this creature dies, destroy all creatures blocking or blocked by it. They can't be regenerated.
