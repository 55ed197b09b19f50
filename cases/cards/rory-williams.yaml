format: 1
name: Rory Williams
mana_cost: "{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "3"
keywords: [First strike, Investigate, Lifelink, Partner, Partner with, The Last Centurion]
text: |-
  Partner with Amy Pond
  First strike, lifelink
  The Last Centurion — When you cast this spell from anywhere other than exile, exile it with three time counters on it. It gains suspend. Then investigate.
