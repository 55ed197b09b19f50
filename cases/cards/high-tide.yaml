format: 1
name: High Tide
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Until end of turn, whenever a player taps an Island for mana, that player adds an additional {U}.
