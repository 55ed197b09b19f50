format: 1
name: Platinum Emperion
mana_cost: "{8}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "8"
toughness: "8"
text: |-
  Your life total can't change.
