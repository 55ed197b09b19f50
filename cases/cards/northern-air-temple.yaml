format: 1
name: Northern Air Temple
mana_cost: "{B}"
colors: [black]
supertypes: [Legendary]
types: [Enchantment]
subtypes: [Shrine]
text: |-
  When Northern Air Temple enters, each opponent loses X life and you gain X life, where X is the number of Shrines you control.
  Whenever another Shrine you control enters, each opponent loses 1 life and you gain 1 life.
