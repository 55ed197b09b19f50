format: 1
name: Muraganda Petroglyphs
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Creatures with no abilities get +2/+2.
