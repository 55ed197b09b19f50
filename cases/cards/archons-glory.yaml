format: 1
name: Archon's Glory
mana_cost: "{W}"
colors: [white]
types: [Instant]
keywords: [Bargain]
text: |-
  Bargain
  Target creature gets +2/+2 until end of turn. If this spell was bargained, that creature also gains flying and lifelink until end of turn.
