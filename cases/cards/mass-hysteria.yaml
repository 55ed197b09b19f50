format: 1
name: Mass Hysteria
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
text: |-
  All creatures have haste.
