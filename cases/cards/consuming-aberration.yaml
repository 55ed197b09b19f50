format: 1
name: Consuming Aberration
mana_cost: "{3}{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Horror]
power: "*"
toughness: "*"
text: |-
  Consuming Aberration's power and toughness are each equal to the number of cards in your opponents' graveyards.
  Whenever you cast a spell, each opponent reveals cards from the top of their library until they reveal a land card, then puts those cards into their graveyard.
