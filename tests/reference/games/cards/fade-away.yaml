format: 1
name: Fade Away
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  For each creature, its controller sacrifices a permanent of their choice unless they pay {1}.
