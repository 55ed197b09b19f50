format: 1
name: Overabundance
mana_cost: "{1}{R}{G}"
colors: [red, green]
types: [Enchantment]
text: |-
  Whenever a player taps a land for mana, that player adds one mana of any type that land produced, and this enchantment deals 1 damage to the player.
