format: 1
name: Collective Restraint
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
keywords: [Domain]
text: |-
  Domain — Creatures can't attack you unless their controller pays {X} for each creature they control that's attacking you, where X is the number of basic land types among lands you control.
