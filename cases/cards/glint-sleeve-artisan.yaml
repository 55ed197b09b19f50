format: 1
name: Glint-Sleeve Artisan
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Dwarf, Artificer]
power: "2"
toughness: "2"
keywords: [Fabricate]
text: |-
  Fabricate 1
