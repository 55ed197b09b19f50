format: 1
name: False Cure
mana_cost: "{B}{B}"
colors: [black]
types: [Instant]
text: |-
  Until end of turn, whenever a player gains life, that player loses 2 life for each 1 life they gained.
