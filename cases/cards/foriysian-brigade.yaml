format: 1
name: Foriysian Brigade
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "4"
text: |-
  This creature can block an additional creature each combat.
