format: 1
name: Faithless Looting
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Draw two cards, then discard two cards.
  Flashback {2}{R}
