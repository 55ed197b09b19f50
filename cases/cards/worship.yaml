format: 1
name: Worship
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If you control a creature, damage that would reduce your life total to less than 1 reduces it to 1 instead.
