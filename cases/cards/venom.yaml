format: 1
name: Venom
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Whenever enchanted creature blocks or becomes blocked by a non-Wall creature, destroy the other creature at end of combat.
