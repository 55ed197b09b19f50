format: 1
name: Sleight of Hand
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Look at the top two cards of your library. Put one of them into your hand and the other on the bottom of your library.
