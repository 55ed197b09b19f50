format: 1
name: Battlegrowth
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Put a +1/+1 counter on target creature.
