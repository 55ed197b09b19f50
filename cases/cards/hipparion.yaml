format: 1
name: Hipparion
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Horse]
power: "1"
toughness: "3"
text: |-
  This creature can't block creatures with power 3 or greater unless you pay {1}.
