format: 1
name: Vorel of the Hull Clade
mana_cost: "{1}{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Merfolk]
power: "1"
toughness: "4"
keywords: [Double]
text: |-
  {G}{U}, {T}: Double the number of each kind of counter on target artifact, creature, or land.
