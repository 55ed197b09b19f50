format: 1
name: Faith's Fetters
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant permanent
  When this Aura enters, you gain 4 life.
  Enchanted permanent can't attack or block, and its activated abilities can't be activated unless they're mana abilities.
