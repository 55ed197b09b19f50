format: 1
name: Blood Artist
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "0"
toughness: "1"
text: |-
  Whenever this creature or another creature dies, target player loses 1 life and you gain 1 life.
