format: 1
name: Moonlit Wake
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever a creature dies, you gain 1 life.
