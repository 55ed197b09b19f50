format: 1
name: Blinking Spirit
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "2"
text: |-
  {0}: Return this creature to its owner's hand.
