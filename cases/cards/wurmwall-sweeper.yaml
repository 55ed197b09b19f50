format: 1
name: Wurmwall Sweeper
mana_cost: "{2}"
types: [Artifact]
subtypes: [Spacecraft]
power: "2"
toughness: "2"
keywords: [Station, Surveil]
text: |-
  When this Spacecraft enters, surveil 2.
  Station
  4+ | Flying
