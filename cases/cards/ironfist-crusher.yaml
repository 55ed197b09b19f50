format: 1
name: Ironfist Crusher
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "4"
keywords: [Morph]
text: |-
  This creature can block any number of creatures.
  Morph {3}{W}
