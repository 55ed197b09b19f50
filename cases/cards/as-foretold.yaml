format: 1
name: As Foretold
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, put a time counter on this enchantment.
  Once each turn, you may pay {0} rather than pay the mana cost for a spell you cast with mana value X or less, where X is the number of time counters on this enchantment.
