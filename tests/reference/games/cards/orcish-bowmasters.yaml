format: 1
name: Orcish Bowmasters
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Orc, Archer]
power: "1"
toughness: "1"
keywords: [Amass, Flash]
text: |-
  Flash
  When this creature enters and whenever an opponent draws a card except the first one they draw in each of their draw steps, this creature deals 1 damage to any target. Then amass Orcs 1.
