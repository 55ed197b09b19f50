format: 1
name: Solarion
mana_cost: "{7}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "0"
toughness: "0"
keywords: [Double, Sunburst]
text: |-
  Sunburst
  {T}: Double the number of +1/+1 counters on this creature.
