format: 1
name: "Agrus Kos, Wojek Veteran"
mana_cost: "{3}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "3"
text: |-
  Whenever Agrus Kos attacks, attacking red creatures get +2/+0 and attacking white creatures get +0/+2 until end of turn.
