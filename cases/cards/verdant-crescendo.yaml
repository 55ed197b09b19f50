format: 1
name: Verdant Crescendo
mana_cost: "{3}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Search your library for a basic land card and put it onto the battlefield tapped. Search your library and graveyard for a card named Nissa, Nature's Artisan, reveal it, put it into your hand, then shuffle.
