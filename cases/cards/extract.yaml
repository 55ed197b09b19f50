format: 1
name: Extract
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Search target player's library for a card and exile it. Then that player shuffles.
