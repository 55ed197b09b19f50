format: 1
name: "Thalia, Heretic Cathar"
mana_cost: "{2}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "2"
keywords: [First strike]
text: |-
  First strike
  Creatures and nonbasic lands your opponents control enter tapped.
