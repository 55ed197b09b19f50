format: 1
name: Ancient Copper Dragon
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Elder, Dragon]
power: "6"
toughness: "5"
keywords: [Flying, Treasure]
text: |-
  Flying
  Whenever this creature deals combat damage to a player, roll a d20. You create a number of Treasure tokens equal to the result.
