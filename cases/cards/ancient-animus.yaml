format: 1
name: Ancient Animus
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
keywords: [Fight]
text: |-
  Put a +1/+1 counter on target creature you control if it's legendary. Then it fights target creature an opponent controls.
