format: 1
name: Hollow One
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "4"
keywords: [Cycling]
text: |-
  This spell costs {2} less to cast for each card you've cycled or discarded this turn.
  Cycling {2}
