format: 1
name: Dark Confidant
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "1"
text: |-
  At the beginning of your upkeep, reveal the top card of your library and put that card into your hand. You lose life equal to its mana value.
