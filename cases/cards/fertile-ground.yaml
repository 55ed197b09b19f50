format: 1
name: Fertile Ground
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant land
  Whenever enchanted land is tapped for mana, its controller adds an additional one mana of any color.
