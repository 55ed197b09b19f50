format: 1
name: "Suki, Kyoshi Warrior"
mana_cost: "{2}{G/W}{G/W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior, Ally]
power: "*"
toughness: "4"
text: |-
  Suki's power is equal to the number of creatures you control.
  Whenever Suki attacks, create a 1/1 white Ally creature token that's tapped and attacking.
