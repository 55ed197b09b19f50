format: 1
name: Impulsive Pilferer
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Pirate]
power: "1"
toughness: "1"
keywords: [Encore, Treasure]
text: |-
  When this creature dies, create a Treasure token.
  Encore {3}{R}
