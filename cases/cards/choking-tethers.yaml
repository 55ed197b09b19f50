format: 1
name: Choking Tethers
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
keywords: [Cycling]
text: |-
  Tap up to four target creatures.
  Cycling {1}{U}
  When you cycle this card, you may tap target creature.
