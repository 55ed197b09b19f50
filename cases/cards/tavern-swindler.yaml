format: 1
name: Tavern Swindler
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Rogue]
power: "2"
toughness: "2"
text: |-
  {T}, Pay 3 life: Flip a coin. If you win the flip, you gain 6 life.
