format: 1
name: Ardent Plea
mana_cost: "{1}{W}{U}"
colors: [white, blue]
types: [Enchantment]
keywords: [Cascade, Exalted]
text: |-
  Exalted
  Cascade
