format: 1
name: Decomposition
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant black creature
  Enchanted creature has "Cumulative upkeep—Pay 1 life."
  When enchanted creature dies, its controller loses 2 life.
