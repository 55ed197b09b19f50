format: 1
name: Sneak Attack
mana_cost: "{3}{R}"
colors: [red]
types: [Enchantment]
text: |-
  {R}: You may put a creature card from your hand onto the battlefield. That creature gains haste. Sacrifice the creature at the beginning of the next end step.
