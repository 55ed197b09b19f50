format: 1
name: Killian's Confidence
mana_cost: "{W}{B}"
colors: [white, black]
types: [Sorcery]
text: |-
  Target creature gets +1/+1 until end of turn. Draw a card.
  Whenever one or more creatures you control deal combat damage to a player, you may pay {W/B}. If you do, return this card from your graveyard to your hand.
