format: 1
name: Shifting Sky
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a color.
  All nonland permanents are the chosen color.
