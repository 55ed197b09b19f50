format: 1
name: Eldritch Pact
mana_cost: "{6}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Target player draws X cards and loses X life, where X is the number of cards in their graveyard.
