format: 1
name: Elvish Guidance
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant land
  Whenever enchanted land is tapped for mana, its controller adds an additional {G} for each Elf on the battlefield.
