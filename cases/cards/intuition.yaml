format: 1
name: Intuition
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Search your library for three cards and reveal them. Target opponent chooses one. Put that card into your hand and the rest into your graveyard. Then shuffle.
