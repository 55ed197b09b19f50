format: 1
name: Contamination
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, sacrifice this enchantment unless you sacrifice a creature.
  If a land is tapped for mana, it produces {B} instead of any other type and amount.
