format: 1
name: Halo Hopper
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Frog]
power: "3"
toughness: "2"
keywords: [Convoke]
text: |-
  Convoke
