format: 1
name: Sengir Vampire
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever a creature dealt damage by this creature this turn dies, put a +1/+1 counter on this creature.
