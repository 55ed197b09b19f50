format: 1
name: Lobotomy
mana_cost: "{2}{U}{B}"
colors: [blue, black]
types: [Sorcery]
text: |-
  Target player reveals their hand, then you choose a card other than a basic land card from it. Search that player's graveyard, hand, and library for all cards with the same name as the chosen card and exile them. Then that player shuffles.
