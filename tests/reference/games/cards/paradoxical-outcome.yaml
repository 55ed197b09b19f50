format: 1
name: Paradoxical Outcome
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return any number of target nonland, nontoken permanents you control to their owners' hands. Draw a card for each card returned to your hand this way.
