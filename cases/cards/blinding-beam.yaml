format: 1
name: Blinding Beam
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose one —
  • Tap two target creatures.
  • Creatures don't untap during target player's next untap step.
  Entwine {1}
