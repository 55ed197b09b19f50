format: 1
name: "Aryel, Knight of Windgrace"
mana_cost: "{2}{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Knight]
power: "4"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
  {2}{W}, {T}: Create a 2/2 white Knight creature token with vigilance.
  {B}, {T}, Tap X untapped Knights you control: Destroy target creature with power X or less.
