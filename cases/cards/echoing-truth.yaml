format: 1
name: Echoing Truth
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return target nonland permanent and all other permanents with the same name as that permanent to their owners' hands.
