format: 1
name: In Bolas's Clutches
mana_cost: "{4}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant permanent
  You control enchanted permanent.
  Enchanted permanent is legendary.
