format: 1
name: Dream's Grip
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose one —
  • Tap target permanent.
  • Untap target permanent.
  Entwine {1}
