format: 1
name: Grinning Demon
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "6"
toughness: "6"
keywords: [Morph]
text: |-
  At the beginning of your upkeep, you lose 2 life.
  Morph {2}{B}{B}
