format: 1
name: Imperial Hellkite
mana_cost: "{5}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "6"
toughness: "6"
keywords: [Flying, Morph]
text: |-
  Flying
  Morph {6}{R}{R}
  When this creature is turned face up, you may search your library for a Dragon card, reveal it, put it into your hand, then shuffle.
