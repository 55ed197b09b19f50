format: 1
name: Dusk Charger
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Horse]
power: "3"
toughness: "3"
keywords: [Ascend]
text: |-
  Ascend
  This creature gets +2/+2 as long as you have the city's blessing.
