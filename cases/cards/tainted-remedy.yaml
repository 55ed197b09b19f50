format: 1
name: Tainted Remedy
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  If an opponent would gain life, that player loses that much life instead.
