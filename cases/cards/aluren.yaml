format: 1
name: Aluren
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Any player may cast creature spells with mana value 3 or less without paying their mana costs and as though they had flash.
