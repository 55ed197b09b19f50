format: 1
name: Boulder Salvo
mana_cost: "{4}{R}"
colors: [red]
types: [Sorcery]
keywords: [Surge]
text: |-
  Surge {1}{R}
  Boulder Salvo deals 4 damage to target creature.
