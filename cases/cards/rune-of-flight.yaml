format: 1
name: Rune of Flight
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura, Rune]
keywords: [Enchant]
text: |-
  Enchant permanent
  When this Aura enters, draw a card.
  As long as enchanted permanent is a creature, it has flying.
  As long as enchanted permanent is an Equipment, it has "Equipped creature has flying."
