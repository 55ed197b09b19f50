format: 1
name: Faith's Reward
mana_cost: "{3}{W}"
colors: [white]
types: [Instant]
text: |-
  Return to the battlefield all permanent cards in your graveyard that were put there from the battlefield this turn.
