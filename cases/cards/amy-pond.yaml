format: 1
name: Amy Pond
mana_cost: "{2}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human]
power: "2"
toughness: "2"
keywords: [Doctor's companion, Partner, Partner with]
text: |-
  Partner with Rory Williams
  Whenever Amy Pond deals combat damage to a player, choose a suspended card you own and remove that many time counters from it.
  Doctor's companion
