format: 1
name: Case of the Gateway Express
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Case]
keywords: [Solved]
text: |-
  When this Case enters, choose target creature you don't control. Each creature you control deals 1 damage to that creature.
  To solve — Three or more creatures attacked this turn.
  Solved — Creatures you control get +1/+0.
layout: case
