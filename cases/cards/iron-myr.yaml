format: 1
name: Iron Myr
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Myr]
power: "1"
toughness: "1"
text: |-
  {T}: Add {R}.
