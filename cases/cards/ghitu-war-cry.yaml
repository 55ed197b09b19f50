format: 1
name: Ghitu War Cry
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  {R}: Target creature gets +1/+0 until end of turn.
