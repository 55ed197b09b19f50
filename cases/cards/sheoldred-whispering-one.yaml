format: 1
name: "Sheoldred, Whispering One"
mana_cost: "{5}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Praetor]
power: "6"
toughness: "6"
keywords: [Landwalk, Swampwalk]
text: |-
  Swampwalk
  At the beginning of your upkeep, return target creature card from your graveyard to the battlefield.
  At the beginning of each opponent's upkeep, that player sacrifices a creature of their choice.
