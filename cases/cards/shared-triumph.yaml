format: 1
name: Shared Triumph
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a creature type.
  Creatures of the chosen type get +1/+1.
