format: 1
name: Vigorous Charge
mana_cost: "{G}"
colors: [green]
types: [Instant]
keywords: [Kicker]
text: |-
  Kicker {W}
  Target creature gains trample until end of turn. Whenever that creature deals combat damage this turn, if this spell was kicked, you gain life equal to that damage.
