format: 1
name: Skewer the Critics
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
keywords: [Spectacle]
text: |-
  Spectacle {R}
  Skewer the Critics deals 3 damage to any target.
