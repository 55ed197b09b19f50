format: 1
name: Fierce Retribution
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Cleave]
text: |-
  Cleave {5}{W}
  Destroy target [attacking] creature.
