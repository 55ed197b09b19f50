format: 1
name: Lavamancer's Skill
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has "{T}: This creature deals 1 damage to target creature."
  As long as enchanted creature is a Wizard, it has "{T}: This creature deals 2 damage to target creature."
