format: 1
name: Mangara's Tome
mana_cost: "{5}"
types: [Artifact]
subtypes: [Book]
text: |-
  When this artifact enters, search your library for five cards, exile them in a face-down pile, and shuffle that pile. Then shuffle your library.
  {2}: The next time you would draw a card this turn, instead put the top card of the exiled pile into its owner's hand.
