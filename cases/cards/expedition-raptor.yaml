format: 1
name: Expedition Raptor
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird]
power: "2"
toughness: "2"
keywords: [Flying, Support]
text: |-
  Flying
  When this creature enters, support 2.
