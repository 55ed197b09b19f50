format: 1
name: Rift Bolt
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
keywords: [Suspend]
text: |-
  Rift Bolt deals 3 damage to any target.
  Suspend 1—{R}
