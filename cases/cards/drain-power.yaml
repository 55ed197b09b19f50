format: 1
name: Drain Power
mana_cost: "{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Target player activates a mana ability of each land they control. Then that player loses all unspent mana and you add the mana lost this way.
