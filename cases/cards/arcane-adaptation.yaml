format: 1
name: Arcane Adaptation
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a creature type.
  Creatures you control are the chosen type in addition to their other types. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.
