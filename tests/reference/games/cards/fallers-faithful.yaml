format: 1
name: Faller's Faithful
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Wizard]
power: "3"
toughness: "1"
text: |-
  When this creature enters, destroy up to one other target creature. If that creature wasn't dealt damage this turn, its controller draws two cards.
