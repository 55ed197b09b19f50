format: 1
name: Door to Nothingness
mana_cost: "{5}"
types: [Artifact]
text: |-
  This artifact enters tapped.
  {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}, {T}, Sacrifice this artifact: Target player loses the game.
