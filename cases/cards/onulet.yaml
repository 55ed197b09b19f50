format: 1
name: Onulet
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "2"
toughness: "2"
text: |-
  When this creature dies, you gain 2 life.
