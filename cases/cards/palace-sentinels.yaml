format: 1
name: Palace Sentinels
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "4"
text: |-
  When this creature enters, you become the monarch.
