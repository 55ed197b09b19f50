format: 1
name: Reach the Horizon
mana_cost: "{3}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Search your library for up to two basic land cards and/or Town cards with different names, put them onto the battlefield tapped, then shuffle.
