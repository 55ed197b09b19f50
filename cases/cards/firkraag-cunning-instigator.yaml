format: 1
name: "Firkraag, Cunning Instigator"
mana_cost: "{3}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dragon]
power: "3"
toughness: "3"
keywords: [Flying, Goad, Haste]
text: |-
  Flying, haste
  Whenever one or more Dragons you control attack an opponent, goad target creature that player controls.
  Whenever a creature deals combat damage to one of your opponents, if that creature had to attack this combat, you put a +1/+1 counter on Firkraag and you draw a card.
