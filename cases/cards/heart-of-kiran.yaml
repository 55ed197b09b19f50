format: 1
name: Heart of Kiran
mana_cost: "{2}"
supertypes: [Legendary]
types: [Artifact]
subtypes: [Vehicle]
power: "4"
toughness: "4"
keywords: [Crew, Flying, Vigilance]
text: |-
  Flying, vigilance
  Crew 3
  You may remove a loyalty counter from a planeswalker you control rather than pay Heart of Kiran's crew cost.
