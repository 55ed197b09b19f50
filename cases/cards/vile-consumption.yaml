format: 1
name: Vile Consumption
mana_cost: "{1}{U}{B}"
colors: [blue, black]
types: [Enchantment]
text: |-
  All creatures have "At the beginning of your upkeep, sacrifice this creature unless you pay 1 life."
