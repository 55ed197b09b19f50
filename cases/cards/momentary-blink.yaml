format: 1
name: Momentary Blink
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Flashback]
text: |-
  Exile target creature you control, then return it to the battlefield under its owner's control.
  Flashback {3}{U}
