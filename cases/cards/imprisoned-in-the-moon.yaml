format: 1
name: Imprisoned in the Moon
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature, land, or planeswalker
  Enchanted permanent is a colorless land with "{T}: Add {C}" and loses all other card types and abilities.
