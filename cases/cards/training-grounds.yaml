format: 1
name: Training Grounds
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Activated abilities of creatures you control cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana.
