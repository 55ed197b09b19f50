format: 1
name: Skyseer's Chariot
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact]
subtypes: [Vehicle]
power: "3"
toughness: "3"
keywords: [Crew, Flying]
text: |-
  Flying
  As this Vehicle enters, choose a nonland card name.
  Activated abilities of sources with the chosen name cost {2} more to activate.
  Crew 2
