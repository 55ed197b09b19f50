format: 1
name: Nameless Inversion
mana_cost: "{1}{B}"
colors: [black]
types: [Kindred, Instant]
subtypes: [Shapeshifter]
keywords: [Changeling]
text: |-
  Changeling
  Target creature gets +3/-3 and loses all creature types until end of turn.
