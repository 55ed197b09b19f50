format: 1
name: Two-Headed Giant of Foriys
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "4"
toughness: "4"
keywords: [Trample]
text: |-
  Trample
  This creature can block an additional creature each combat.
