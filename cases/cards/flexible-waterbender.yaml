format: 1
name: Flexible Waterbender
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Warrior, Ally]
power: "2"
toughness: "5"
keywords: [Vigilance, Waterbend]
text: |-
  Vigilance
  Waterbend {3}: This creature has base power and toughness 5/2 until end of turn.
