format: 1
name: Arcbound Wanderer
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "0"
toughness: "0"
keywords: [Modular, Sunburst]
text: |-
  Modular—Sunburst
