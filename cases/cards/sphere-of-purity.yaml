format: 1
name: Sphere of Purity
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If an artifact would deal damage to you, prevent 1 of that damage.
