format: 1
name: Alpha Myr
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Myr]
power: "2"
toughness: "1"
