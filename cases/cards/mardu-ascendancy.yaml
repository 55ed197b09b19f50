format: 1
name: Mardu Ascendancy
mana_cost: "{R}{W}{B}"
colors: [white, black, red]
types: [Enchantment]
text: |-
  Whenever a nontoken creature you control attacks, create a 1/1 red Goblin creature token that's tapped and attacking.
  Sacrifice this enchantment: Creatures you control get +0/+3 until end of turn.
