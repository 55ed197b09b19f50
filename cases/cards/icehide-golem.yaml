format: 1
name: Icehide Golem
mana_cost: "{S}"
supertypes: [Snow]
types: [Artifact, Creature]
subtypes: [Golem]
power: "2"
toughness: "2"
