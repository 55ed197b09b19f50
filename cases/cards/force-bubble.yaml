format: 1
name: Force Bubble
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If damage would be dealt to you, put that many depletion counters on this enchantment instead.
  When there are four or more depletion counters on this enchantment, sacrifice it.
  At the beginning of each end step, remove all depletion counters from this enchantment.
