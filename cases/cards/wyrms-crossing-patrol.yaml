format: 1
name: Wyrm's Crossing Patrol
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Myriad]
text: |-
  Myriad
