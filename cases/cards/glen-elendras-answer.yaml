format: 1
name: Glen Elendra's Answer
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  This spell can't be countered.
  Counter all spells your opponents control and all abilities your opponents control. Create a 1/1 blue and black Faerie creature token with flying for each spell and ability countered this way.
