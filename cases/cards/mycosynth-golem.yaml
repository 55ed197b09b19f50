format: 1
name: Mycosynth Golem
mana_cost: "{11}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "5"
keywords: [Affinity]
text: |-
  Affinity for artifacts
  Artifact creature spells you cast have affinity for artifacts.
