format: 1
name: Blatant Thievery
mana_cost: "{4}{U}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  For each opponent, gain control of target permanent that player controls.
