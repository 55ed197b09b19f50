format: 1
name: Trade the Helm
mana_cost: "{4}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Cycling]
text: |-
  Exchange control of target artifact or creature you control and target artifact or creature an opponent controls.
  Cycling {2}
