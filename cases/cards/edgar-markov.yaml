format: 1
name: Edgar Markov
mana_cost: "{3}{R}{W}{B}"
colors: [white, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire, Knight]
power: "4"
toughness: "4"
keywords: [Eminence, First strike, Haste]
text: |-
  Eminence — Whenever you cast another Vampire spell, if Edgar is in the command zone or on the battlefield, create a 1/1 black Vampire creature token.
  First strike, haste
  Whenever Edgar attacks, put a +1/+1 counter on each Vampire you control.
