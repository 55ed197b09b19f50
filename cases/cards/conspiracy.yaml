format: 1
name: Conspiracy
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a creature type.
  Creatures you control are the chosen type. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.
