format: 1
name: Phyrexian Walker
mana_cost: "{0}"
types: [Artifact, Creature]
subtypes: [Phyrexian, Construct]
power: "0"
toughness: "3"
