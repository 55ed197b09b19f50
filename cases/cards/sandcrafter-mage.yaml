format: 1
name: Sandcrafter Mage
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
keywords: [Bolster]
text: |-
  When this creature enters, bolster 1.
