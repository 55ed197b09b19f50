format: 1
name: Dueling Grounds
mana_cost: "{1}{G}{W}"
colors: [white, green]
types: [Enchantment]
text: |-
  No more than one creature can attack each combat.
  No more than one creature can block each combat.
