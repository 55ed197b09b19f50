format: 1
name: Student of Warfare
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "1"
toughness: "1"
keywords: [Double strike, First strike, Level Up]
text: |-
  Level up {W}
  LEVEL 2-6
  3/3
  First strike
  LEVEL 7+
  4/4
  Double strike
layout: leveler
