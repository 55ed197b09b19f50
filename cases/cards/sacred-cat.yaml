format: 1
name: Sacred Cat
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Cat]
power: "1"
toughness: "1"
keywords: [Embalm, Lifelink]
text: |-
  Lifelink
  Embalm {W}
