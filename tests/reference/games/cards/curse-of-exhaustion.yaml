format: 1
name: Curse of Exhaustion
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura, Curse]
keywords: [Enchant]
text: |-
  Enchant player
  Enchanted player can't cast more than one spell each turn.
