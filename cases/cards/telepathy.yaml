format: 1
name: Telepathy
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Your opponents play with their hands revealed.
