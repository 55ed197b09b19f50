format: 1
name: Sandskitter Outrider
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Goblin, Soldier]
power: "2"
toughness: "1"
keywords: [Endure, Menace]
text: |-
  Menace
  When this creature enters, it endures 2.
