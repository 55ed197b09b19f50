format: 1
name: Nourish
mana_cost: "{G}{G}"
colors: [green]
types: [Instant]
text: |-
  You gain 6 life.
