format: 1
name: Fearless Pup
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Wolf]
power: "1"
toughness: "1"
keywords: [Boast, First strike]
text: |-
  First strike
  Boast — {2}{R}: This creature gets +2/+0 until end of turn.
