format: 1
name: Gift of Doom
mana_cost: "{4}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Morph]
text: |-
  Enchant creature
  Enchanted creature has deathtouch and indestructible.
  Morph—Sacrifice another creature.
  As this Aura is turned face up, you may attach it to a creature.
