format: 1
name: Skyreach Manta
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Fish]
power: "0"
toughness: "0"
keywords: [Flying, Sunburst]
text: |-
  Sunburst
  Flying
