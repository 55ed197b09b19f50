format: 1
name: Renewed Faith
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
keywords: [Cycling]
text: |-
  You gain 6 life.
  Cycling {1}{W}
  When you cycle this card, you may gain 2 life.
