format: 1
name: Airbending Lesson
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
subtypes: [Lesson]
keywords: [Airbend]
text: |-
  Airbend target nonland permanent.
  Draw a card.
