format: 1
name: Darkblast
mana_cost: "{B}"
colors: [black]
types: [Instant]
keywords: [Dredge, Mill]
text: |-
  Target creature gets -1/-1 until end of turn.
  Dredge 3
