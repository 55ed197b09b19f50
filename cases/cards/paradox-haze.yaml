format: 1
name: Paradox Haze
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant player
  At the beginning of enchanted player's first upkeep each turn, that player gets an additional upkeep step after this step.
