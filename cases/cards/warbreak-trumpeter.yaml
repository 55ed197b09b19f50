format: 1
name: Warbreak Trumpeter
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "1"
toughness: "1"
keywords: [Morph]
text: |-
  Morph {X}{X}{R}
  When this creature is turned face up, create X 1/1 red Goblin creature tokens.
