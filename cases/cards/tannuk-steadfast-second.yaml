format: 1
name: "Tannuk, Steadfast Second"
mana_cost: "{2}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Kavu, Pilot]
power: "3"
toughness: "5"
text: |-
  Other creatures you control have haste.
  Artifact cards and red creature cards in your hand have warp {2}{R}.
