format: 1
name: Demonic Embrace
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +3/+1, has flying, and is a Demon in addition to its other types.
  You may cast this card from your graveyard by paying 3 life and discarding a card in addition to paying its other costs.
