format: 1
name: Go-Shintai of Shared Purpose
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Enchantment, Creature]
subtypes: [Shrine]
power: "1"
toughness: "3"
keywords: [Vigilance]
text: |-
  Vigilance
  At the beginning of your end step, you may pay {1}. If you do, create a 1/1 colorless Spirit creature token for each Shrine you control.
