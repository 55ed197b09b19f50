format: 1
name: Blood Moon
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: Nonbasic lands are Mountains.
