format: 1
name: Heartless Summoning
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Creature spells you cast cost {2} less to cast.
  Creatures you control get -1/-1.
