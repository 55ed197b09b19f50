format: 1
name: Haphazard Bombardment
mana_cost: "{5}{R}"
colors: [red]
types: [Enchantment]
text: |-
  When this enchantment enters, choose four nonenchantment permanents you don't control and put an aim counter on each of them.
  At the beginning of your end step, if two or more permanents you don't control have an aim counter on them, destroy one of those permanents at random.
