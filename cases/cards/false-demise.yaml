format: 1
name: False Demise
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When enchanted creature dies, return that card to the battlefield under your control.
