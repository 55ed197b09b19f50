format: 1
name: Essence Drain
mana_cost: "{4}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Essence Drain deals 3 damage to any target and you gain 3 life.
