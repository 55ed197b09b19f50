format: 1
name: Kindle
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Kindle deals X damage to any target, where X is 2 plus the number of cards named Kindle in all graveyards.
