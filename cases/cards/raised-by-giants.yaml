format: 1
name: Raised by Giants
mana_cost: "{5}{G}"
colors: [green]
supertypes: [Legendary]
types: [Enchantment]
subtypes: [Background]
text: |-
  Commander creatures you own have base power and toughness 10/10 and are Giants in addition to their other types.
