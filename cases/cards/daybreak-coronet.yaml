format: 1
name: Daybreak Coronet
mana_cost: "{W}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature with another Aura attached to it
  Enchanted creature gets +3/+3 and has first strike, vigilance, and lifelink.
