format: 1
name: "Silvos, Rogue Elemental"
mana_cost: "{3}{G}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental]
power: "8"
toughness: "5"
keywords: [Trample]
text: |-
  Trample
  {G}: Regenerate Silvos.
