format: 1
name: Treetop Sentries
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Squirrel, Archer]
power: "2"
toughness: "4"
keywords: [Forage, Reach]
text: |-
  Reach
  When this creature enters, you may forage. If you do, draw a card.
