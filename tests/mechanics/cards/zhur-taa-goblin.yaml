format: 1
name: Zhur-Taa Goblin
mana_cost: "{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Goblin, Berserker]
power: "2"
toughness: "2"
keywords: [Riot]
text: |-
  Riot
