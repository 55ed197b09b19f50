format: 1
name: Roar of the Kha
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose one —
  • Creatures you control get +1/+1 until end of turn.
  • Untap all creatures you control.
  Entwine {1}{W}
