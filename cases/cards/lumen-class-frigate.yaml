format: 1
name: Lumen-Class Frigate
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact]
subtypes: [Spacecraft]
power: "3"
toughness: "5"
keywords: [Station]
text: |-
  Station
  2+ | Other creatures you control get +1/+1.
  12+ | Flying, lifelink
