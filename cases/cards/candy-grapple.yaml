format: 1
name: Candy Grapple
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
keywords: [Bargain]
text: |-
  Bargain
  Target creature gets -3/-3 until end of turn. If this spell was bargained, that creature gets -5/-5 until end of turn instead.
