format: 1
name: Hexplate Golem
mana_cost: "{7}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "5"
toughness: "7"
