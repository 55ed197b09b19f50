format: 1
name: Will-Forged Golem
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "4"
keywords: [Convoke]
text: |-
  Convoke
