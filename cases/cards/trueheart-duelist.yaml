format: 1
name: Trueheart Duelist
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Warrior]
power: "2"
toughness: "2"
keywords: [Embalm]
text: |-
  This creature can block an additional creature each combat.
  Embalm {2}{W}
