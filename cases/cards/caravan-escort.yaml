format: 1
name: Caravan Escort
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "1"
toughness: "1"
keywords: [First strike, Level Up]
text: |-
  Level up {2}
  LEVEL 1-4
  2/2
  LEVEL 5+
  5/5
  First strike
layout: leveler
