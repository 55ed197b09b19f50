format: 1
name: Crystal Barricade
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Wall]
power: "0"
toughness: "4"
keywords: [Defender]
text: |-
  Defender
  You have hexproof.
  Prevent all noncombat damage that would be dealt to other creatures you control.
