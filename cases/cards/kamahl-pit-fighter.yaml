format: 1
name: "Kamahl, Pit Fighter"
mana_cost: "{4}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Barbarian]
power: "6"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  {T}: Kamahl deals 3 damage to any target.
