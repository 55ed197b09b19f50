format: 1
name: Boon Reflection
mana_cost: "{4}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If you would gain life, you gain twice that much life instead.
