format: 1
name: Comet Storm
mana_cost: "{X}{R}{R}"
colors: [red]
types: [Instant]
keywords: [Multikicker]
text: |-
  Multikicker {1}
  Choose any target, then choose another target for each time this spell was kicked. Comet Storm deals X damage to each of them.
