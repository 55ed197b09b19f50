format: 1
name: Abundant Growth
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant land
  When this Aura enters, draw a card.
  Enchanted land has "{T}: Add one mana of any color."
