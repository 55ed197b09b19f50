format: 1
name: Anaba Shaman
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur, Shaman]
power: "2"
toughness: "2"
text: |-
  {R}, {T}: This creature deals 1 damage to any target.
