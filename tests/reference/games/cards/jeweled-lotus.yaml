format: 1
name: Jeweled Lotus
mana_cost: "{0}"
types: [Artifact]
text: |-
  {T}, Sacrifice this artifact: Add three mana of any one color. Spend this mana only to cast your commander.
