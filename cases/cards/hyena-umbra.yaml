format: 1
name: Hyena Umbra
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Umbra armor]
text: |-
  Enchant creature
  Enchanted creature gets +1/+1 and has first strike.
  Umbra armor
