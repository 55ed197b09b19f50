format: 1
name: Prodigal Pyromancer
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
text: |-
  {T}: This creature deals 1 damage to any target.
