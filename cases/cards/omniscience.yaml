format: 1
name: Omniscience
mana_cost: "{7}{U}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  You may cast spells from your hand without paying their mana costs.
