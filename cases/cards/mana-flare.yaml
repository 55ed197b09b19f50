format: 1
name: Mana Flare
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever a player taps a land for mana, that player adds one mana of any type that land produced.
