format: 1
name: Drown in the Loch
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Instant]
text: |-
  Choose one —
  • Counter target spell with mana value less than or equal to the number of cards in its controller's graveyard.
  • Destroy target creature with mana value less than or equal to the number of cards in its controller's graveyard.
