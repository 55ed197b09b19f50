format: 1
name: Wild Growth
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant land
  Whenever enchanted land is tapped for mana, its controller adds an additional {G}.
