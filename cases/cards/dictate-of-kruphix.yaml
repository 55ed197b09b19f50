format: 1
name: Dictate of Kruphix
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Enchantment]
keywords: [Flash]
text: |-
  Flash
  At the beginning of each player's draw step, that player draws an additional card.
