format: 1
name: Xenograft
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a creature type.
  Each creature you control is the chosen type in addition to its other types.
