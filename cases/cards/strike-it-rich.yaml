format: 1
name: Strike It Rich
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
keywords: [Flashback, Treasure]
text: |-
  Create a Treasure token.
  Flashback {2}{R}
