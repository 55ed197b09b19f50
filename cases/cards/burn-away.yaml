format: 1
name: Burn Away
mana_cost: "{4}{R}"
colors: [red]
types: [Instant]
text: |-
  Burn Away deals 6 damage to target creature. When that creature dies this turn, exile its controller's graveyard.
