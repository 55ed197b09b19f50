format: 1
name: Combat Research
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has "Whenever this creature deals combat damage to a player, draw a card."
  As long as enchanted creature is legendary, it gets +1/+1 and has ward {1}.
