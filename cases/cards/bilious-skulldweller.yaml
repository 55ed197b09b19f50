format: 1
name: Bilious Skulldweller
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Insect]
power: "1"
toughness: "1"
keywords: [Deathtouch, Toxic]
text: |-
  Deathtouch
  Toxic 1
