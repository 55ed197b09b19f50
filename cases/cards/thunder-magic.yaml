format: 1
name: Thunder Magic
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Thundaga, Thundara, Thunder, Tiered]
text: |-
  Tiered
  • Thunder — {0} — Thunder Magic deals 2 damage to target creature.
  • Thundara — {3} — Thunder Magic deals 4 damage to target creature.
  • Thundaga — {5}{R} — Thunder Magic deals 8 damage to target creature.
