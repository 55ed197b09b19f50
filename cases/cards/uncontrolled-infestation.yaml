format: 1
name: Uncontrolled Infestation
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant nonbasic land
  When enchanted land becomes tapped, destroy it.
