format: 1
name: Angelic Renewal
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever a creature is put into your graveyard from the battlefield, you may sacrifice this enchantment. If you do, return that card to the battlefield.
