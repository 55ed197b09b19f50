format: 1
name: Suspicious Bookcase
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Wall]
power: "0"
toughness: "4"
keywords: [Defender]
text: |-
  Defender
  {3}, {T}: Target creature can't be blocked this turn.
