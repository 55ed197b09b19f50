format: 1
name: Phyrexian Unlife
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  You don't lose the game for having 0 or less life.
  As long as you have 0 or less life, all damage is dealt to you as though its source had infect.
