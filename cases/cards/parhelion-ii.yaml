format: 1
name: Parhelion II
mana_cost: "{6}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Artifact]
subtypes: [Vehicle]
power: "5"
toughness: "5"
keywords: [Crew, First strike, Flying, Vigilance]
text: |-
  Flying, first strike, vigilance
  Whenever Parhelion II attacks, create two 4/4 white Angel creature tokens with flying and vigilance that are attacking.
  Crew 4
