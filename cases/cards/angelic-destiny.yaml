format: 1
name: Angelic Destiny
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +4/+4, has flying and first strike, and is an Angel in addition to its other types.
  When enchanted creature dies, return this card to its owner's hand.
