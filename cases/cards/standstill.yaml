format: 1
name: Standstill
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  When a player casts a spell, sacrifice this enchantment. If you do, each of that player's opponents draws three cards.
