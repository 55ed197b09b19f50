format: 1
name: Veteran Motorist
mana_cost: "{R}{W}"
colors: [white, red]
types: [Creature]
subtypes: [Dwarf, Pilot]
power: "3"
toughness: "1"
keywords: [Scry]
text: |-
  When this creature enters, scry 2.
  Whenever this creature crews a Vehicle, that Vehicle gets +1/+1 until end of turn.
