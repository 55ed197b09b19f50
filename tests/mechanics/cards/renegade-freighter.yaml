format: 1
name: Renegade Freighter
mana_cost: "{3}"
types: [Artifact]
subtypes: [Vehicle]
power: "4"
toughness: "3"
keywords: [Crew]
text: |-
  Whenever this Vehicle attacks, it gets +1/+1 and gains trample until end of turn.
  Crew 2
