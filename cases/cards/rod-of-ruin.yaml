format: 1
name: Rod of Ruin
mana_cost: "{4}"
types: [Artifact]
text: |-
  {3}, {T}: This artifact deals 1 damage to any target.
