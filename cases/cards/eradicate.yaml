format: 1
name: Eradicate
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exile target nonblack creature. Search its controller's graveyard, hand, and library for all cards with the same name as that creature and exile them. Then that player shuffles.
