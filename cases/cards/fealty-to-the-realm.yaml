format: 1
name: Fealty to the Realm
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When this Aura enters, you become the monarch.
  The monarch controls enchanted creature.
  Enchanted creature attacks each combat if able and can't attack you.
