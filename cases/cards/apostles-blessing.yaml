format: 1
name: Apostle's Blessing
mana_cost: "{1}{W/P}"
colors: [white]
types: [Instant]
text: |-
  Target artifact or creature you control gains protection from artifacts or from the color of your choice until end of turn.
