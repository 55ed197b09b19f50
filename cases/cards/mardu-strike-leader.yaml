format: 1
name: Mardu Strike Leader
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Warrior]
power: "3"
toughness: "2"
keywords: [Dash]
text: |-
  Whenever this creature attacks, create a 2/1 black Warrior creature token.
  Dash {3}{B}
