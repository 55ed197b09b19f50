format: 1
name: Giant Killer
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Peasant]
power: "1"
toughness: "2"
text: |-
  {1}{W}, {T}: Tap target creature.
layout: adventure
back:
  name: Chop Down
  mana_cost: "{2}{W}"
  colors: [white]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Destroy target creature with power 4 or greater.
