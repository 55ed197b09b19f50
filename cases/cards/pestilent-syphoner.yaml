format: 1
name: Pestilent Syphoner
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Insect]
power: "1"
toughness: "1"
keywords: [Flying, Toxic]
text: |-
  Flying
  Toxic 1
