format: 1
name: Soulfire Eruption
mana_cost: "{6}{R}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Choose any number of target creatures, planeswalkers, and/or players. For each of them, exile the top card of your library, then Soulfire Eruption deals damage equal to that card's mana value to that permanent or player. You may play the exiled cards until the end of your next turn.
