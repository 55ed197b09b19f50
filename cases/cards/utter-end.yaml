format: 1
name: Utter End
mana_cost: "{2}{W}{B}"
colors: [white, black]
types: [Instant]
text: |-
  Exile target nonland permanent.
