format: 1
name: Tithe Taker
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "1"
keywords: [Afterlife]
text: |-
  During your turn, spells your opponents cast cost {1} more to cast and abilities your opponents activate cost {1} more to activate unless they're mana abilities.
  Afterlife 1
