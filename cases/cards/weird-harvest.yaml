format: 1
name: Weird Harvest
mana_cost: "{X}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Each player may search their library for up to X creature cards, reveal those cards, put them into their hand, then shuffle.
