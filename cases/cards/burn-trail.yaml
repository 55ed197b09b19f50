format: 1
name: Burn Trail
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Conspire]
text: |-
  Burn Trail deals 3 damage to any target.
  Conspire
