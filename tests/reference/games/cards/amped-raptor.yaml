format: 1
name: Amped Raptor
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Dinosaur]
power: "2"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
  When this creature enters, you get {E}{E}. Then if you cast it from your hand, exile cards from the top of your library until you exile a nonland card. You may cast that card by paying an amount of {E} equal to its mana value rather than paying its mana cost.
