format: 1
name: "Toothy, Imaginary Friend"
mana_cost: "{3}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Illusion]
power: "1"
toughness: "1"
keywords: [Partner, Partner with]
text: |-
  Partner with Pir, Imaginative Rascal
  Whenever you draw a card, put a +1/+1 counter on Toothy.
  When Toothy leaves the battlefield, draw a card for each +1/+1 counter on it.
