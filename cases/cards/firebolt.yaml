format: 1
name: Firebolt
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Firebolt deals 2 damage to any target.
  Flashback {4}{R}
