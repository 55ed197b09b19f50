format: 1
name: Chains of Mephistopheles
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
keywords: [Mill]
text: |-
  If a player would draw a card except the first one they draw in each of their draw steps, that player discards a card instead. If the player discards a card this way, they draw a card. If the player doesn't discard a card this way, they mill a card.
