format: 1
name: Angelic Chorus
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever a creature you control enters, you gain life equal to its toughness.
