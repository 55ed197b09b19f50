format: 1
name: Seer's Vision
mana_cost: "{2}{U}{B}"
colors: [blue, black]
types: [Enchantment]
text: |-
  Your opponents play with their hands revealed.
  Sacrifice this enchantment: Look at target player's hand and choose a card from it. That player discards that card. Activate only as a sorcery.
