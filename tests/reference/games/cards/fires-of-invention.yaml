format: 1
name: Fires of Invention
mana_cost: "{3}{R}"
colors: [red]
types: [Enchantment]
text: |-
  You can cast spells only during your turn and you can cast no more than two spells each turn.
  You may cast spells with mana value less than or equal to the number of lands you control without paying their mana costs.
