format: 1
name: Millikin
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "0"
toughness: "1"
keywords: [Mill]
text: |-
  {T}, Mill a card: Add {C}.
