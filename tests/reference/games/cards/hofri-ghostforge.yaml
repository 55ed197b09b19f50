format: 1
name: Hofri Ghostforge
mana_cost: "{3}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dwarf, Cleric]
power: "4"
toughness: "5"
text: |-
  Spirits you control get +1/+1 and have trample and haste.
  Whenever another nontoken creature you control dies, exile it. If you do, create a token that's a copy of that creature, except it's a Spirit in addition to its other types and it has "When this token leaves the battlefield, return the exiled card to its owner's graveyard."
