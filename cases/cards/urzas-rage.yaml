format: 1
name: Urza's Rage
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
keywords: [Kicker]
text: |-
  Kicker {8}{R}
  This spell can't be countered.
  Urza's Rage deals 3 damage to any target. If this spell was kicked, instead it deals 10 damage to that permanent or player and the damage can't be prevented.
