format: 1
name: Standing Troops
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
