format: 1
name: Minecart Daredevil
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Dwarf, Knight]
power: "4"
toughness: "2"
layout: adventure
back:
  name: Ride the Rails
  mana_cost: "{1}{R}"
  colors: [red]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Target creature gets +2/+1 until end of turn.
