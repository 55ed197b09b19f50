format: 1
name: Reprieve
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Return target spell to its owner's hand.
  Draw a card.
