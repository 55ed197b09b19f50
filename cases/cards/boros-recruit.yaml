format: 1
name: Boros Recruit
mana_cost: "{R/W}"
colors: [white, red]
types: [Creature]
subtypes: [Goblin, Soldier]
power: "1"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
