format: 1
name: Gray Merchant of Asphodel
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "4"
text: |-
  When this creature enters, each opponent loses X life, where X is your devotion to black. You gain life equal to the life lost this way.
