format: 1
name: Whispers of the Muse
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Buyback]
text: |-
  Buyback {5}
  Draw a card.
