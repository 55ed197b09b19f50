format: 1
name: Valor's Flagship
mana_cost: "{4}{W}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Artifact]
subtypes: [Vehicle]
power: "7"
toughness: "7"
keywords: [Crew, Cycling, First strike, Flying, Lifelink]
text: |-
  Flying, first strike, lifelink
  Crew 3
  Cycling {X}{2}{W}
  When you cycle this card, create X 1/1 colorless Pilot creature tokens with "This token saddles Mounts and crews Vehicles as though its power were 2 greater."
