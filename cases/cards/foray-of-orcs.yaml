format: 1
name: Foray of Orcs
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Amass]
text: |-
  Amass Orcs 2. When you do, Foray of Orcs deals X damage to target creature an opponent controls, where X is the amassed Army's power.
