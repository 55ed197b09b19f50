format: 1
name: "Jolene, Plundering Pugilist"
mana_cost: "{1}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Mercenary]
power: "4"
toughness: "2"
keywords: [Treasure]
text: |-
  Whenever you attack with one or more creatures with power 4 or greater, create a Treasure token.
  {1}{R}, Sacrifice a Treasure: Jolene deals 1 damage to any target.
