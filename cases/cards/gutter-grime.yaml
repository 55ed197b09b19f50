format: 1
name: Gutter Grime
mana_cost: "{4}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever a nontoken creature you control dies, put a slime counter on this enchantment, then create a green Ooze creature token with "This token's power and toughness are each equal to the number of slime counters on Gutter Grime."
