format: 1
name: Surrounded by Orcs
mana_cost: "{3}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Amass, Mill]
text: |-
  Amass Orcs 3, then target player mills X cards, where X is the amassed Army's power.
