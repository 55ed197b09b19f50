format: 1
name: Blessed Wine
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  You gain 1 life.
  Draw a card at the beginning of the next turn's upkeep.
