format: 1
name: Archetype of Imagination
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Enchantment, Creature]
subtypes: [Human, Wizard]
power: "3"
toughness: "2"
text: |-
  Creatures you control have flying.
  Creatures your opponents control lose flying and can't have or gain flying.
