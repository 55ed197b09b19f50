format: 1
name: Suntail Hawk
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
