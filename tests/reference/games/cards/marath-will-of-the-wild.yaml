format: 1
name: "Marath, Will of the Wild"
mana_cost: "{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, Beast]
power: "0"
toughness: "0"
text: |-
  Marath enters with a number of +1/+1 counters on it equal to the amount of mana spent to cast it.
  {X}, Remove X +1/+1 counters from Marath: Choose one —
  • Put X +1/+1 counters on target creature. X can't be 0.
  • Marath deals X damage to any target. X can't be 0.
  • Create an X/X green Elemental creature token. X can't be 0.
