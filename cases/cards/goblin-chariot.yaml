format: 1
name: Goblin Chariot
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
keywords: [Haste]
text: |-
  Haste
