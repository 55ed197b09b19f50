format: 1
name: Bygone Colossus
mana_cost: "{9}"
types: [Artifact, Creature]
subtypes: [Robot, Giant]
power: "9"
toughness: "9"
keywords: [Warp]
text: |-
  Warp {3}
