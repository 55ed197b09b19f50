format: 1
name: "Luxior, Giada's Gift"
mana_cost: "{1}"
supertypes: [Legendary]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 for each counter on it.
  Equipped permanent isn't a planeswalker and is a creature in addition to its other types.
  Equip planeswalker {1}
  Equip {3}
