format: 1
name: The Eternity Elevator
mana_cost: "{5}"
supertypes: [Legendary]
types: [Artifact]
subtypes: [Spacecraft]
keywords: [Station]
text: |-
  {T}: Add {C}{C}{C}.
  Station
  20+ | {T}: Add X mana of any one color, where X is the number of charge counters on The Eternity Elevator.
