format: 1
name: Traveler's Cloak
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  As this Aura enters, choose a land type.
  When this Aura enters, draw a card.
  Enchanted creature has landwalk of the chosen type.
