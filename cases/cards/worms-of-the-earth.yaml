format: 1
name: Worms of the Earth
mana_cost: "{2}{B}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Players can't play lands.
  Lands can't enter the battlefield.
  At the beginning of each upkeep, any player may sacrifice two lands of their choice or have this enchantment deal 5 damage to that player. If a player does either, destroy this enchantment.
