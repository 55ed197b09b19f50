format: 1
name: Martyr's Bond
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever this enchantment or another nonland permanent you control is put into a graveyard from the battlefield, each opponent sacrifices a permanent of their choice that shares a card type with it.
