format: 1
name: Fury Charm
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Choose one —
  • Destroy target artifact.
  • Target creature gets +1/+1 and gains trample until end of turn.
  • Remove two time counters from target permanent or suspended card.
