format: 1
name: Hardened Scales
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.
