format: 1
name: Dispossess
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Choose an artifact card name. Search target opponent's graveyard, hand, and library for any number of cards with the chosen name and exile them. Then that player shuffles.
