format: 1
name: Sorceress Queen
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Wizard, Sorcerer]
power: "1"
toughness: "1"
text: |-
  {T}: Target creature other than this creature has base power and toughness 0/2 until end of turn.
