format: 1
name: "Adeline, Resplendent Cathar"
mana_cost: "{1}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Knight]
power: "*"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
  Adeline's power is equal to the number of creatures you control.
  Whenever you attack, for each opponent, create a 1/1 white Human creature token that's tapped and attacking that player or a planeswalker they control.
