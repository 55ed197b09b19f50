format: 1
name: Ral Zarek
mana_cost: "{2}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Ral]
loyalty: "4"
text: |-
  +1: Tap target permanent, then untap another target permanent.
  -2: Ral Zarek deals 3 damage to any target.
  -7: Flip five coins. Take an extra turn after this one for each coin that comes up heads.
