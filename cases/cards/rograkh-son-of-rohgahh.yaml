format: 1
name: "Rograkh, Son of Rohgahh"
mana_cost: "{0}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Kobold, Warrior]
power: "0"
toughness: "1"
keywords: [First strike, Menace, Partner, Trample]
text: |-
  First strike, menace, trample
  Partner
