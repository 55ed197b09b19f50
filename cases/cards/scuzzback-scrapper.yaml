format: 1
name: Scuzzback Scrapper
mana_cost: "{R/G}"
colors: [red, green]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "1"
toughness: "1"
keywords: [Wither]
text: |-
  Wither
