format: 1
name: Blightbelly Rat
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Rat]
power: "2"
toughness: "2"
keywords: [Proliferate, Toxic]
text: |-
  Toxic 1
  When this creature dies, proliferate.
