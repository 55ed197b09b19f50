format: 1
name: Blade Instructor
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "1"
keywords: [Mentor]
text: |-
  Mentor
