format: 1
name: Alloy Golem
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "4"
text: |-
  As this creature enters, choose a color.
  This creature is the chosen color.
