format: 1
name: Teeka's Dragon
mana_cost: "{9}"
types: [Artifact, Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Flying, Rampage, Trample]
text: |-
  Flying; trample; rampage 4
