format: 1
name: Second Sunrise
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Instant]
text: |-
  Each player returns to the battlefield all artifact, creature, enchantment, and land cards in their graveyard that were put there from the battlefield this turn.
