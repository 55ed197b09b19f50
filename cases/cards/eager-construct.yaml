format: 1
name: Eager Construct
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "2"
toughness: "2"
keywords: [Scry]
text: |-
  When this creature enters, each player may scry 1.
