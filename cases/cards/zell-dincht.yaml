format: 1
name: Zell Dincht
mana_cost: "{2}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Monk]
power: "0"
toughness: "3"
text: |-
  You may play an additional land on each of your turns.
  Zell Dincht gets +1/+0 for each land you control.
  At the beginning of your end step, return a land you control to its owner's hand.
