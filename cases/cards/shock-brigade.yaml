format: 1
name: Shock Brigade
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Soldier]
power: "1"
toughness: "3"
keywords: [Menace, Mobilize]
text: |-
  Menace
  Mobilize 1
