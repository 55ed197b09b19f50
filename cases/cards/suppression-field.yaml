format: 1
name: Suppression Field
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Activated abilities cost {2} more to activate unless they're mana abilities.
