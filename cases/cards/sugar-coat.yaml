format: 1
name: Sugar Coat
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature or Food
  Enchanted permanent is a colorless Food artifact with "{2}, {T}, Sacrifice this artifact: You gain 3 life" and loses all other card types and abilities.
