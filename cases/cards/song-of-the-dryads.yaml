format: 1
name: Song of the Dryads
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant permanent
  Enchanted permanent is a colorless Forest land.
