format: 1
name: Darksteel Myr
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Myr]
power: "0"
toughness: "1"
keywords: [Indestructible]
text: |-
  Indestructible
