format: 1
name: Tatterkite
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Scarecrow]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  This creature can't have counters put on it.
