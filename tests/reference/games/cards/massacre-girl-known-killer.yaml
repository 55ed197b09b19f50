format: 1
name: "Massacre Girl, Known Killer"
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Assassin]
power: "4"
toughness: "4"
keywords: [Menace]
text: |-
  Menace
  Creatures you control have wither.
  Whenever a creature an opponent controls dies, if its toughness was less than 1, draw a card.
