format: 1
name: Air Response Unit
mana_cost: "{2}{W}"
colors: [white]
types: [Artifact]
subtypes: [Vehicle]
power: "3"
toughness: "3"
keywords: [Crew, Flying, Vigilance]
text: |-
  Flying, vigilance
  Crew 1
