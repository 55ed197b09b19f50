format: 1
name: Ashcloud Phoenix
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Phoenix]
power: "4"
toughness: "1"
keywords: [Flying, Morph]
text: |-
  Flying
  When this creature dies, return it to the battlefield face down under your control.
  Morph {4}{R}{R}
  When this creature is turned face up, it deals 2 damage to each player.
