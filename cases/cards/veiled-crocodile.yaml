format: 1
name: Veiled Crocodile
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  When a player has no cards in hand, if this permanent is an enchantment, it becomes a 4/4 Crocodile creature.
