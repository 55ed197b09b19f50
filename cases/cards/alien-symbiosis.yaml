format: 1
name: Alien Symbiosis
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +1/+1, has menace, and is a Symbiote in addition to its other types.
  You may cast this card from your graveyard by discarding a card in addition to paying its other costs.
