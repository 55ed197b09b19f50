format: 1
name: Foundry Assembler
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Assembly-Worker]
power: "3"
toughness: "3"
keywords: [Improvise]
text: |-
  Improvise
