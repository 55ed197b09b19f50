format: 1
name: Solemnity
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Players can't get counters.
  Counters can't be put on artifacts, creatures, enchantments, or lands.
