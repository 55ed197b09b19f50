format: 1
name: Embersmith
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Artificer]
power: "2"
toughness: "1"
text: |-
  Whenever you cast an artifact spell, you may pay {1}. If you do, this creature deals 1 damage to any target.
