format: 1
name: Transguild Courier
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "3"
toughness: "3"
text: |-
  Transguild Courier is all colors.
