format: 1
name: Frogmite
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Frog]
power: "2"
toughness: "2"
keywords: [Affinity]
text: |-
  Affinity for artifacts
