format: 1
name: Torch the Tower
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Bargain, Scry]
text: |-
  Bargain
  Torch the Tower deals 2 damage to target creature or planeswalker. If this spell was bargained, instead it deals 3 damage to that permanent and you scry 1.
  If a permanent dealt damage by Torch the Tower would die this turn, exile it instead.
