format: 1
name: Palace Guard
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "4"
text: |-
  This creature can block any number of creatures.
