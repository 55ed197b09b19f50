format: 1
name: Vulshok Sorcerer
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Shaman, Sorcerer]
power: "1"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  {T}: This creature deals 1 damage to any target.
