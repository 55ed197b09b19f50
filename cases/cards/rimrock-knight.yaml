format: 1
name: Rimrock Knight
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Dwarf, Knight]
power: "3"
toughness: "1"
text: |-
  This creature can't block.
layout: adventure
back:
  name: Boulder Rush
  mana_cost: "{R}"
  colors: [red]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Target creature gets +2/+0 until end of turn.
