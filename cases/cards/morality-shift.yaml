format: 1
name: Morality Shift
mana_cost: "{5}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exchange your graveyard and library. Then shuffle your library.
