format: 1
name: Zulaport Cutthroat
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Rogue, Ally]
power: "1"
toughness: "1"
text: |-
  Whenever this creature or another creature you control dies, each opponent loses 1 life and you gain 1 life.
