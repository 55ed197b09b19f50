format: 1
name: Careful Study
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Draw two cards, then discard two cards.
