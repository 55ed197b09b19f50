format: 1
name: "Skithiryx, the Blight Dragon"
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Dragon, Skeleton]
power: "4"
toughness: "4"
keywords: [Flying, Infect]
text: |-
  Flying
  Infect
  {B}: Skithiryx gains haste until end of turn.
  {B}{B}: Regenerate Skithiryx.
