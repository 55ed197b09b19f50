format: 1
name: Vraska's Stoneglare
mana_cost: "{4}{B}{G}"
colors: [black, green]
types: [Sorcery]
text: |-
  Destroy target creature. You gain life equal to its toughness. You may search your library and/or graveyard for a card named Vraska, Regal Gorgon, reveal it, and put it into your hand. If you search your library this way, shuffle.
