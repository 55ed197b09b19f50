format: 1
name: Joraga Invocation
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Each creature you control gets +3/+3 until end of turn and must be blocked this turn if able.
