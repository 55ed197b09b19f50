format: 1
name: Ultramarines Honour Guard
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Astartes, Warrior]
power: "2"
toughness: "2"
keywords: [Squad]
text: |-
  Squad {2}
  Other creatures you control get +1/+1.
