format: 1
name: Damping Sphere
mana_cost: "{2}"
types: [Artifact]
text: |-
  If a land is tapped for two or more mana, it produces {C} instead of any other type and amount.
  Each spell a player casts costs {1} more to cast for each other spell that player has cast this turn.
