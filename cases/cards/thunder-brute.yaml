format: 1
name: Thunder Brute
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Cyclops]
power: "5"
toughness: "5"
keywords: [Trample, Tribute]
text: |-
  Trample
  Tribute 3
  When this creature enters, if tribute wasn't paid, it gains haste until end of turn.
