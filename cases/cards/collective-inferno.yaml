format: 1
name: Collective Inferno
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Enchantment]
keywords: [Convoke, Double]
text: |-
  Convoke
  As this enchantment enters, choose a creature type.
  Double all damage that sources you control of the chosen type would deal.
