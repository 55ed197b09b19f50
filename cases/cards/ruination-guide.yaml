format: 1
name: Ruination Guide
mana_cost: "{2}{U}"
types: [Creature]
subtypes: [Eldrazi, Drone]
power: "3"
toughness: "2"
keywords: [Devoid, Ingest]
text: |-
  Devoid
  Ingest
  Other colorless creatures you control get +1/+0.
