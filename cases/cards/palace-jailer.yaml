format: 1
name: Palace Jailer
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  When this creature enters, you become the monarch.
  When this creature enters, exile target creature an opponent controls until an opponent becomes the monarch.
