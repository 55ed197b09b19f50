format: 1
name: Adaptive Automaton
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "2"
toughness: "2"
text: |-
  As this creature enters, choose a creature type.
  This creature is the chosen type in addition to its other types.
  Other creatures you control of the chosen type get +1/+1.
