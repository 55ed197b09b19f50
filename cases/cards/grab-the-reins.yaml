format: 1
name: Grab the Reins
mana_cost: "{3}{R}"
colors: [red]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose one —
  • Until end of turn, you gain control of target creature and it gains haste.
  • Sacrifice a creature. Grab the Reins deals damage equal to that creature's power to any target.
  Entwine {2}{R}
