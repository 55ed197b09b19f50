format: 1
name: Absorbing Man and Titania
mana_cost: "{3}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Villain]
power: "4"
toughness: "5"
keywords: [Double]
text: |-
  Double all damage that creature sources you control would deal.
