format: 1
name: Shu Cavalry
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
keywords: [Horsemanship]
text: |-
  Horsemanship
