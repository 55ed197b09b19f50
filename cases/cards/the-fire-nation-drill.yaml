format: 1
name: The Fire Nation Drill
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Artifact]
subtypes: [Vehicle]
power: "6"
toughness: "3"
keywords: [Crew, Trample]
text: |-
  Trample
  When The Fire Nation Drill enters, you may tap it. When you do, destroy target creature with power 4 or less.
  {1}: Permanents your opponents control lose hexproof and indestructible until end of turn.
  Crew 2
