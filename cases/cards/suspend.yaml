format: 1
name: Suspend
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Exile target creature and put two time counters on it. If it doesn't have suspend, it gains suspend.
