format: 1
name: Claustrophobia
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When this Aura enters, tap enchanted creature.
  Enchanted creature doesn't untap during its controller's untap step.
