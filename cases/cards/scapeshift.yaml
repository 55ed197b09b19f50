format: 1
name: Scapeshift
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Sacrifice any number of lands. Search your library for up to that many land cards, put them onto the battlefield tapped, then shuffle.
