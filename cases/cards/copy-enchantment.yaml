format: 1
name: Copy Enchantment
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  You may have this enchantment enter as a copy of any enchantment on the battlefield.
