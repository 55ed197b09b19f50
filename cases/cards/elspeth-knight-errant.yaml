format: 1
name: "Elspeth, Knight-Errant"
mana_cost: "{2}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Elspeth]
loyalty: "4"
text: |-
  +1: Create a 1/1 white Soldier creature token.
  +1: Target creature gets +3/+3 and gains flying until end of turn.
  -8: You get an emblem with "Artifacts, creatures, enchantments, and lands you control have indestructible."
