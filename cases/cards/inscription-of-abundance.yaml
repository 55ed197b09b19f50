format: 1
name: Inscription of Abundance
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
keywords: [Fight, Kicker]
text: |-
  Kicker {2}{G}
  Choose one. If this spell was kicked, choose any number instead.
  • Put two +1/+1 counters on target creature.
  • Target player gains X life, where X is the greatest power among creatures they control.
  • Target creature you control fights target creature you don't control.
