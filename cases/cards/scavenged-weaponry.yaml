format: 1
name: Scavenged Weaponry
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When this Aura enters, draw a card.
  Enchanted creature gets +1/+1.
