format: 1
name: Goldmeadow Dodger
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Kithkin, Rogue]
power: "1"
toughness: "1"
text: |-
  This creature can't be blocked by creatures with power 4 or greater.
