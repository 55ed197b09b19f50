format: 1
name: Wings of the Guard
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "1"
keywords: [Flying, Melee]
text: |-
  Flying
  Melee
