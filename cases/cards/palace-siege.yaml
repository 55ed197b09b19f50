format: 1
name: Palace Siege
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  As this enchantment enters, choose Khans or Dragons.
  • Khans — At the beginning of your upkeep, return target creature card from your graveyard to your hand.
  • Dragons — At the beginning of your upkeep, each opponent loses 2 life and you gain 2 life.
