format: 1
name: Curse of Vitality
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura, Curse]
keywords: [Enchant]
text: |-
  Enchant player
  Whenever enchanted player is attacked, you gain 2 life. Each opponent attacking that player does the same.
