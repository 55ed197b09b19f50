format: 1
name: "Etali, Primal Storm"
mana_cost: "{4}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Dinosaur]
power: "6"
toughness: "6"
text: |-
  Whenever Etali attacks, exile the top card of each player's library, then you may cast any number of spells from among those cards without paying their mana costs.
