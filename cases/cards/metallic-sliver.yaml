format: 1
name: Metallic Sliver
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Sliver]
power: "1"
toughness: "1"
