format: 1
name: Mystic Confluence
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Choose three. You may choose the same mode more than once.
  • Counter target spell unless its controller pays {3}.
  • Return target creature to its owner's hand.
  • Draw a card.
