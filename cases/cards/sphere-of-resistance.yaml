format: 1
name: Sphere of Resistance
mana_cost: "{2}"
types: [Artifact]
text: |-
  Spells cost {1} more to cast.
