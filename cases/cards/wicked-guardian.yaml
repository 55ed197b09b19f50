format: 1
name: Wicked Guardian
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Noble]
power: "4"
toughness: "2"
text: |-
  When this creature enters, you may have it deal 2 damage to another creature you control. If you do, draw a card.
