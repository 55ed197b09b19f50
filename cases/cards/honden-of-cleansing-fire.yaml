format: 1
name: Honden of Cleansing Fire
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Enchantment]
subtypes: [Shrine]
text: |-
  At the beginning of your upkeep, you gain 2 life for each Shrine you control.
