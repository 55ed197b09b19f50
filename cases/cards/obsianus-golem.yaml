format: 1
name: Obsianus Golem
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "6"
