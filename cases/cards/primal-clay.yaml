format: 1
name: Primal Clay
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Shapeshifter]
power: "*"
toughness: "*"
text: |-
  As this creature enters, it becomes your choice of a 3/3 artifact creature, a 2/2 artifact creature with flying, or a 1/6 Wall artifact creature with defender in addition to its other types.
