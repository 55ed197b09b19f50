format: 1
name: Horizon Stone
mana_cost: "{5}"
types: [Artifact]
text: |-
  If you would lose unspent mana, that mana becomes colorless instead.
