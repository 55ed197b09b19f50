format: 1
name: Cunning Sparkmage
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Shaman]
power: "0"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  {T}: This creature deals 1 damage to any target.
