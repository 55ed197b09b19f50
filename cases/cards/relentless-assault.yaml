format: 1
name: Relentless Assault
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Untap all creatures that attacked this turn. After this main phase, there is an additional combat phase followed by an additional main phase.
