format: 1
name: Mulch
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Reveal the top four cards of your library. Put all land cards revealed this way into your hand and the rest into your graveyard.
