format: 1
name: Nest of Scarabs
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever you put one or more -1/-1 counters on a creature, create that many 1/1 black Insect creature tokens.
