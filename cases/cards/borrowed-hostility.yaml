format: 1
name: Borrowed Hostility
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Escalate]
text: |-
  Escalate {3}
  Choose one or both —
  • Target creature gets +3/+0 until end of turn.
  • Target creature gains first strike until end of turn.
