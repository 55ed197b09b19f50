format: 1
name: Rhythm of the Wild
mana_cost: "{1}{R}{G}"
colors: [red, green]
types: [Enchantment]
text: |-
  Creature spells you control can't be countered.
  Nontoken creatures you control have riot.
