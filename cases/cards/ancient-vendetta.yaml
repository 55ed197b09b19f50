format: 1
name: Ancient Vendetta
mana_cost: "{3}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Choose a card name. Search target opponent's graveyard, hand, and library for up to four cards with that name and exile them. Then that player shuffles.
