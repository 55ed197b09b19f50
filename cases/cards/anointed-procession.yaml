format: 1
name: Anointed Procession
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.
