format: 1
name: Wily Goblin
mana_cost: "{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Pirate]
power: "1"
toughness: "1"
keywords: [Treasure]
text: |-
  When this creature enters, create a Treasure token.
