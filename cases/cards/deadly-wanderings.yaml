format: 1
name: Deadly Wanderings
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  As long as you control exactly one creature, that creature gets +2/+0 and has deathtouch and lifelink.
