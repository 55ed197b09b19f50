format: 1
name: Sky Skiff
mana_cost: "{2}"
types: [Artifact]
subtypes: [Vehicle]
power: "2"
toughness: "3"
keywords: [Crew, Flying]
text: |-
  Flying
  Crew 1
