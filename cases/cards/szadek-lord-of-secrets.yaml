format: 1
name: "Szadek, Lord of Secrets"
mana_cost: "{3}{U}{U}{B}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire]
power: "5"
toughness: "5"
keywords: [Flying, Mill]
text: |-
  Flying
  If Szadek would deal combat damage to a player, instead put that many +1/+1 counters on Szadek and that player mills that many cards.
