format: 1
name: Blazing Firesinger
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Dwarf, Bard]
power: "2"
toughness: "3"
keywords: [Prepared]
text: |-
  This creature enters prepared.
layout: prepare
back:
  name: Seething Song
  mana_cost: "{2}{R}"
  colors: [red]
  types: [Instant]
  text: |-
    Add {R}{R}{R}{R}{R}.
