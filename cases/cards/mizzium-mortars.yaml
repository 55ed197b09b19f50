format: 1
name: Mizzium Mortars
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
keywords: [Overload]
text: |-
  Mizzium Mortars deals 4 damage to target creature you don't control.
  Overload {3}{R}{R}{R}
