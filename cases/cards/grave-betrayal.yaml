format: 1
name: Grave Betrayal
mana_cost: "{5}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever a creature you don't control dies, return it to the battlefield under your control with an additional +1/+1 counter on it at the beginning of the next end step. That creature is a black Zombie in addition to its other colors and types.
