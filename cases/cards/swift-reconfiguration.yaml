format: 1
name: Swift Reconfiguration
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature or Vehicle
  Enchanted permanent is a Vehicle artifact with crew 5 and it loses all other card types.
