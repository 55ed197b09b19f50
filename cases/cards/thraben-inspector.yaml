format: 1
name: Thraben Inspector
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "2"
keywords: [Investigate]
text: |-
  When this creature enters, investigate.
