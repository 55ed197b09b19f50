format: 1
name: Armor of Thorns
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
  Enchant nonblack creature
  Enchanted creature gets +2/+2.
