format: 1
name: Favorable Winds
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Creatures you control with flying get +1/+1.
