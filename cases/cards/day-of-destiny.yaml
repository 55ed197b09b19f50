format: 1
name: Day of Destiny
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Enchantment]
text: |-
  Legendary creatures you control get +2/+2.
