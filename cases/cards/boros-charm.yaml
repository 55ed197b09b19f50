format: 1
name: Boros Charm
mana_cost: "{R}{W}"
colors: [white, red]
types: [Instant]
text: |-
  Choose one —
  • Boros Charm deals 4 damage to target player or planeswalker.
  • Permanents you control gain indestructible until end of turn.
  • Target creature gains double strike until end of turn.
