format: 1
name: Earthbending Lesson
mana_cost: "{3}{G}"
colors: [green]
types: [Sorcery]
subtypes: [Lesson]
keywords: [Earthbend]
text: |-
  Earthbend 4.
