format: 1
name: Dragon Engine
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "1"
toughness: "3"
text: |-
  {2}: This creature gets +1/+0 until end of turn.
