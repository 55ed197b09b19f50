format: 1
name: Caustic Exhale
mana_cost: "{B}"
colors: [black]
types: [Instant]
keywords: [Behold]
text: |-
  As an additional cost to cast this spell, behold a Dragon or pay {1}.
  Target creature gets -3/-3 until end of turn.
