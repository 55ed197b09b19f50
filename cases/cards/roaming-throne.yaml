format: 1
name: Roaming Throne
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "4"
toughness: "4"
keywords: [Ward]
text: |-
  Ward {2}
  As this creature enters, choose a creature type.
  This creature is the chosen type in addition to its other types.
  If a triggered ability of another creature you control of the chosen type triggers, it triggers an additional time.
