format: 1
name: Carnival of Souls
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever a creature enters, you lose 1 life and add {B}.
