format: 1
name: Curse of the Pierced Heart
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura, Curse]
keywords: [Enchant]
text: |-
  Enchant player
  At the beginning of enchanted player's upkeep, this Aura deals 1 damage to that player or a planeswalker that player controls.
