format: 1
name: Double Down
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Whenever you cast an outlaw spell, copy that spell.
