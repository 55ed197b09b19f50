format: 1
name: Campaign of Vengeance
mana_cost: "{3}{W}{B}"
colors: [white, black]
types: [Enchantment]
text: |-
  Whenever a creature you control attacks, defending player loses 1 life and you gain 1 life.
