format: 1
name: Thorn of Amethyst
mana_cost: "{2}"
types: [Artifact]
text: |-
  Noncreature spells cost {1} more to cast.
