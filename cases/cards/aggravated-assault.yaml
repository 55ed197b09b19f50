format: 1
name: Aggravated Assault
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  {3}{R}{R}: Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase. Activate only as a sorcery.
