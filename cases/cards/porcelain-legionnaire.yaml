format: 1
name: Porcelain Legionnaire
mana_cost: "{2}{W/P}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Phyrexian, Soldier]
power: "3"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
