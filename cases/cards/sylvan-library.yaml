format: 1
name: Sylvan Library
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
text: |-
  At the beginning of your draw step, you may draw two additional cards. If you do, choose two cards in your hand drawn this turn. For each of those cards, pay 4 life or put the card on top of your library.
