format: 1
name: Bottle of Suleiman
mana_cost: "{4}"
types: [Artifact]
text: |-
  {1}, Sacrifice this artifact: Flip a coin. If you win the flip, create a 5/5 colorless Djinn artifact creature token with flying. If you lose the flip, this artifact deals 5 damage to you.
