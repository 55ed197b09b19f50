format: 1
name: Cut Short
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
keywords: [Convoke]
text: |-
  Convoke
  Destroy target planeswalker that was activated this turn or tapped creature.
