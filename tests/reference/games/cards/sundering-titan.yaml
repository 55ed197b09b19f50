format: 1
name: Sundering Titan
mana_cost: "{8}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "7"
toughness: "10"
text: |-
  When this creature enters or leaves the battlefield, choose a land of each basic land type, then destroy those lands.
