format: 1
name: Return from the Wilds
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
keywords: [Food]
text: |-
  Choose two —
  • Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.
  • Create a 1/1 white Human creature token.
  • Create a Food token.
