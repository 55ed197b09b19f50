format: 1
name: Search for Tomorrow
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
keywords: [Suspend]
text: |-
  Search your library for a basic land card, put it onto the battlefield, then shuffle.
  Suspend 2—{G}
