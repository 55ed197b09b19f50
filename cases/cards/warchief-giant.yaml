format: 1
name: Warchief Giant
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant, Warrior]
power: "5"
toughness: "3"
keywords: [Haste, Myriad]
text: |-
  Haste
  Myriad
