format: 1
name: Vampire Spawn
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "2"
toughness: "3"
text: |-
  When this creature enters, each opponent loses 2 life and you gain 2 life.
