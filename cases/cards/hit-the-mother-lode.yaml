format: 1
name: Hit the Mother Lode
mana_cost: "{4}{R}{R}{R}"
colors: [red]
types: [Sorcery]
keywords: [Discover, Treasure]
text: |-
  Discover 10. If the discovered card's mana value is less than 10, create a number of tapped Treasure tokens equal to the difference.
