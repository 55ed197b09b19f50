format: 1
name: Thrill of Possibility
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  As an additional cost to cast this spell, discard a card.
  Draw two cards.
