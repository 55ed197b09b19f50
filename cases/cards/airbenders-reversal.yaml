format: 1
name: Airbender's Reversal
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
subtypes: [Lesson]
keywords: [Airbend]
text: |-
  Choose one —
  • Destroy target attacking creature.
  • Airbend target creature you control.
