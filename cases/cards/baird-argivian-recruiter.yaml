format: 1
name: "Baird, Argivian Recruiter"
mana_cost: "{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  At the beginning of your end step, if you control a creature with power greater than its base power, create a 1/1 white Soldier creature token.
