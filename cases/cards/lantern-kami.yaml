format: 1
name: Lantern Kami
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
