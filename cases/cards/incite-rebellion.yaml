format: 1
name: Incite Rebellion
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  For each player, Incite Rebellion deals damage to that player and each creature that player controls equal to the number of creatures they control.
