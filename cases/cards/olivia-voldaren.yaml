format: 1
name: Olivia Voldaren
mana_cost: "{2}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  {1}{R}: Olivia Voldaren deals 1 damage to another target creature. That creature becomes a Vampire in addition to its other types. Put a +1/+1 counter on Olivia Voldaren.
  {3}{B}{B}: Gain control of target Vampire for as long as you control Olivia Voldaren.
