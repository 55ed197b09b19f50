format: 1
name: Goblin Kites
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
text: |-
  {R}: Target creature you control with toughness 2 or less gains flying until end of turn. Flip a coin at the beginning of the next end step. If you lose the flip, sacrifice that creature.
