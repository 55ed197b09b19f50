format: 1
name: Honor's Reward
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
keywords: [Bolster]
text: |-
  You gain 4 life. Bolster 2.
